import type { ChatError, ChatStore } from "compacting-chat";
import { createStore, type StoreApi } from "zustand";
import {
  canSend,
  type Draft,
  type DraftsByKey,
  editKey,
  EMPTY,
  NEW_MESSAGE,
  randomId,
} from "./draft.ts";
import { loadDrafts, nameOfDrafts, saveDrafts } from "./saved-drafts.ts";

export interface DraftsState {
  drafts: DraftsByKey;
  /** What the composer's picker offers. An editor offers the same. */
  accept: string | false;
  /** The composer's, which a suggestion is sent with too. */
  getHiddenContext?: () => string | undefined;
  /** A refusal that no longer applies, since the files that it was about have changed. */
  outdatedError: ChatError | undefined;
  change: (key: string, changes: Partial<Draft>) => void;
  addFiles: (key: string, files: File[], chat: ChatStore) => void;
  discard: (key: string) => void;
  /** Sends the composer's draft, or saves the edit of `messageId`. A refused one comes back. */
  submit: (chat: ChatStore, messageId?: string, hiddenContext?: string) => Promise<void>;
}

export type DraftsStore = StoreApi<DraftsState>;

const byName = new Map<string, DraftsStore>();
const byChat = new WeakMap<ChatStore, DraftsStore>();

/** Drafts live outside of React: rows unmount, and a chat that is left is loaded afresh. */
export function draftsOf(chat: ChatStore, isKept: boolean): DraftsStore {
  const { id, scope } = chat.getState();
  if (!isKept || id === undefined || typeof window === "undefined") {
    if (!byChat.has(chat)) byChat.set(chat, createDrafts());
    return byChat.get(chat)!;
  }
  const name = nameOfDrafts(id, scope);
  if (!byName.has(name)) byName.set(name, createSavedDrafts(name));
  return byName.get(name)!;
}

function createSavedDrafts(name: string): DraftsStore {
  const store = createDrafts();
  // Not as the initial state, which has to match what the server rendered.
  store.setState({ drafts: loadDrafts(name) });
  store.subscribe(({ drafts }, before) => {
    if (drafts !== before.drafts) saveDrafts(name, drafts);
  });
  return store;
}

function createDrafts(): DraftsStore {
  return createStore<DraftsState>((set, get) => {
    const checks = new Map<string, Promise<void>>();
    /** The refusal that each draft last came back with. */
    const refusals = new Map<string, ChatError>();
    const read = (key: string): Draft => get().drafts[key] ?? EMPTY;
    const write = (key: string, draft: Draft | undefined): void =>
      set({ drafts: { ...get().drafts, [key]: draft } });

    function change(key: string, changes: Partial<Draft>): void {
      write(key, { ...read(key), ...changes });
      if (changes.files || changes.keepFiles) outdateRefusal(key);
    }

    function discard(key: string): void {
      write(key, undefined);
      outdateRefusal(key);
    }

    function outdateRefusal(key: string): void {
      if (refusals.has(key)) set({ outdatedError: refusals.get(key) });
      refusals.delete(key);
    }

    function addFiles(key: string, files: File[], chat: ChatStore): void {
      const added = files.map((file) => ({ key: randomId(), name: file.name, file }));
      // A file that is attached again after a reload takes the place of its name.
      const others = read(key).files.filter(
        ({ file, name }) => file !== undefined || !added.some((entry) => entry.name === name),
      );
      write(key, { ...read(key), files: [...others, ...added] });
      for (const entry of added) {
        const checked = chat.getState().checkFile(entry.file);
        checks.set(
          entry.key,
          checked.then((error) => endCheck(key, entry.key, error)),
        );
      }
    }

    function endCheck(key: string, fileKey: string, error: ChatError | undefined): void {
      checks.delete(fileKey);
      const { files } = read(key);
      if (!error || !files.some((entry) => entry.key === fileKey)) return;
      const marked = files.map((entry) => (entry.key === fileKey ? { ...entry, error } : entry));
      write(key, { ...read(key), files: marked });
    }

    async function submit(
      chat: ChatStore,
      messageId?: string,
      hiddenContext?: string,
    ): Promise<void> {
      const key = messageId === undefined ? NEW_MESSAGE : editKey(messageId);
      const unfinished = read(key).files.flatMap((entry) => checks.get(entry.key) ?? []);
      if (unfinished.length > 0) await Promise.all(unfinished);
      const draft = read(key);
      if (!canSend(draft)) return;
      discard(key);

      const id = messageId ?? randomId();
      const { text, keepFiles } = draft;
      const files = draft.files.flatMap(({ file }) => file ?? []);
      const { sendMessage, edit } = chat.getState();
      const error = await refusalOf(chat, id, () =>
        messageId === undefined
          ? sendMessage({ id, text, files, hiddenContext })
          : edit(id, { text, files, keepFiles }),
      );
      if (!error) return;
      // Nothing was stored, so the draft comes back, ahead of whatever was written meanwhile.
      const since = key === NEW_MESSAGE ? read(key) : EMPTY;
      refusals.set(key, error);
      write(key, {
        text: [text, since.text].filter(Boolean).join("\n"),
        files: [...draft.files, ...since.files],
        keepFiles,
      });
    }

    return {
      drafts: {},
      accept: false,
      outdatedError: undefined,
      change,
      addFiles,
      discard,
      submit,
    };
  });
}

/** Watches while the action runs, since a message sent just after it clears `inputError` again. */
async function refusalOf(
  chat: ChatStore,
  messageId: string,
  action: () => Promise<void>,
): Promise<ChatError | undefined> {
  let refusal: ChatError | undefined;
  const unsubscribe = chat.subscribe(({ inputError }, before) => {
    if (inputError !== before.inputError && inputError?.details.messageId === messageId)
      refusal = inputError;
  });
  await action();
  unsubscribe();
  return refusal;
}
