import type { ChatError } from "compacting-chat";

/** A message that is being written or edited. */
export interface Draft {
  text: string;
  files: DraftFile[];
  /** In an edit: the positions in the message's `content` of the files that stay. */
  keepFiles: number[];
}

export interface DraftFile {
  key: string;
  name: string;
  /** Missing after a reload, which only the name survives. */
  file?: File;
  /** Why it cannot be sent. */
  error?: ChatError;
}

/** A chat's drafts: the composer's, and one for each open edit. */
export type DraftsByKey = Record<string, Draft | undefined>;

export const NEW_MESSAGE = "new";
export const EMPTY: Draft = { text: "", files: [], keepFiles: [] };

export function editKey(messageId: string): string {
  return `edit/${messageId}`;
}

function isBlank({ text, files, keepFiles }: Draft): boolean {
  return text.trim() === "" && files.length === 0 && keepFiles.length === 0;
}

export function isUnsendable({ file, error }: DraftFile): boolean {
  return file === undefined || error !== undefined;
}

export function canSend(draft: Draft): boolean {
  return !isBlank(draft) && !draft.files.some(isUnsendable);
}

/** `crypto.randomUUID` is missing on pages served over plain HTTP. */
export function randomId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (n) => n.toString(36)).join("");
}
