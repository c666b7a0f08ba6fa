import { inlineSourceOf, storedSourceOf } from "../../protocol/stored-file.ts";
import type { Block } from "../../protocol/wire.ts";
import type { Part } from "./parts.ts";

// A page has to fit beside the rest of the prompt, or it would be left out as too large.
const PAGE_CHARACTERS = 20_000;
const PAGE_FILES = 4;
const PAGE_FILE_BYTES = 4 * 1024 * 1024;
/** About what a heading takes. */
const HEADING_CHARACTERS = 40;

/** What one page holds of a part. */
export interface Excerpt {
  part: Part;
  start: number;
  end: number;
}

/** The parts as the pages of `read_chat`. Only a text that is longer than a page is cut. */
export function splitIntoPages(parts: Part[]): Excerpt[][] {
  const pages: Excerpt[][] = [];
  let used = { characters: Infinity, files: 0, bytes: 0 };
  for (const excerpt of parts.flatMap(excerptsOf)) {
    const { file } = excerpt.part;
    const characters = excerpt.end - excerpt.start + HEADING_CHARACTERS;
    const [files, bytes] = file ? [1, bytesOf(file)] : [0, 0];
    const fits =
      used.characters + characters <= PAGE_CHARACTERS &&
      used.files + files <= PAGE_FILES &&
      (!file || used.files === 0 || used.bytes + bytes <= PAGE_FILE_BYTES);
    if (!fits) {
      pages.push([]);
      used = { characters: 0, files: 0, bytes: 0 };
    }
    pages.at(-1)!.push(excerpt);
    used.characters += characters;
    used.files += files;
    used.bytes += bytes;
  }
  return pages;
}

/** Each leaves some room on its page, so that a file's name stands with the start of its text. */
function excerptsOf(part: Part): Excerpt[] {
  const { text } = part;
  const excerpts: Excerpt[] = [];
  for (let start = 0; start < text.length;) {
    const limit = start + 0.9 * PAGE_CHARACTERS;
    const splitsSurrogatePair = (text.codePointAt(limit - 1) ?? 0) > 0xffff;
    const end = Math.min(text.length, splitsSurrogatePair ? limit - 1 : limit);
    excerpts.push({ part, start, end });
    start = end;
  }
  return excerpts;
}

function bytesOf(file: Block): number {
  return storedSourceOf(file)?.bytes ?? inlineSourceOf(file)?.data.length ?? 0;
}
