import type { Block } from "../protocol/wire.ts";

export const MB = 1024 * 1024;

/** A file as the API takes it, and how much of a request it uses up. */
export interface Attachment {
  blocks: Block[];
  /** PDF pages. The API counts an image as one too. */
  pages: number;
  tokens: number;
}

/** The file may be sound, but the library cannot read it, so `convertFile` gets a chance. */
export class UnsupportedFile extends Error {}

export function checkSize(file: Blob, maxMegabytes: number): void {
  if (file.size > maxMegabytes * MB) throw new Error(`it is over ${maxMegabytes} MB`);
}
