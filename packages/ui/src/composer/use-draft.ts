"use client";
import { useCallback, useState } from "react";
import { useChatStore } from "../context.ts";

interface Draft {
  text: string;
  files: { key: string; file: File }[];
  canSend: boolean;
  setText: (text: string) => void;
  addFiles: (files: File[]) => void;
  removeFile: (key: string) => void;
  send: () => void;
}

export function useDraft(): Draft {
  const store = useChatStore();
  const [text, setText] = useState("");
  const [files, setFiles] = useState<Draft["files"]>([]);
  const canSend = text.trim() !== "" || files.length > 0;

  const addFiles = useCallback((added: File[]) => {
    const entries = added.map((file) => ({ key: randomId(), file }));
    setFiles((current) => [...current, ...entries]);
  }, []);

  async function send(): Promise<void> {
    if (!canSend) return;
    const id = randomId();
    setText("");
    setFiles([]);
    await store.getState().sendMessage({ id, text, files: files.map(({ file }) => file) });

    const { error } = store.getState();
    if (error?.code !== "file-refused" || error.details.messageId !== id) return;
    // Nothing was stored, so the draft comes back, ahead of whatever was typed meanwhile.
    setText((typed) => [text, typed].filter(Boolean).join("\n"));
    setFiles((added) => [...files, ...added]);
  }

  return {
    text,
    files,
    canSend,
    setText,
    addFiles,
    removeFile: (key) => setFiles((current) => current.filter((entry) => entry.key !== key)),
    send: () => void send(),
  };
}

/** `crypto.randomUUID` is missing on pages served over plain HTTP. */
function randomId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (n) => n.toString(36)).join("");
}
