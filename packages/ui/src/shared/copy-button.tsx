"use client";
import { Check, Copy, X } from "lucide-react";
import { type ReactElement, useEffect, useState } from "react";
import { useLabels } from "../context.ts";
import { IconButton } from "./icon-button.tsx";

const ICONS = { idle: Copy, copied: Check, copyFailed: X };

export function CopyButton({ label, text }: { label: string; text: string }): ReactElement {
  const labels = useLabels();
  const [state, setState] = useState<keyof typeof ICONS>("idle");
  useEffect(() => {
    if (state === "idle") return;
    const timer = setTimeout(() => setState("idle"), 2000);
    return () => clearTimeout(timer);
  }, [state]);

  return (
    <IconButton
      icon={ICONS[state]}
      label={state === "idle" ? label : labels[state]}
      onClick={() => void copy(text).then((done) => setState(done ? "copied" : "copyFailed"))}
    />
  );
}

async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Pages served over plain HTTP have no `navigator.clipboard`.
    return copyByCommand(text);
  }
}

function copyByCommand(text: string): boolean {
  const write = (event: ClipboardEvent): void => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", write);
  try {
    return document.execCommand("copy");
  } catch {
    return false;
  } finally {
    document.removeEventListener("copy", write);
  }
}
