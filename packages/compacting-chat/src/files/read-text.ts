import { ChatError } from "../protocol/errors.ts";

export const NOT_UTF8 = 'it is not saved as UTF-8 (in a spreadsheet, save it as "CSV UTF-8")';

/** Reads UTF-8, or UTF-16 with a byte order mark. Throws for anything else. */
export async function readText(blob: Blob): Promise<string> {
  const text = decodeText(new Uint8Array(await blob.arrayBuffer()));
  if (text === undefined) throw new ChatError("invalid-data", "The file is not saved as UTF-8.");
  return text;
}

/** Never guesses a legacy encoding: a wrong guess would change the words without any sign. */
export function decodeText(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xff && second === 0xfe) return "utf-16le";
  if (first === 0xfe && second === 0xff) return "utf-16be";
  return "utf-8";
}
