import { imageDimensionsFromData } from "image-dimensions";
import { BYTES_PER_TOKEN, isBlankText, isQuestionBlock } from "../protocol/blocks.ts";
import { type Attachment, checkSize, UnsupportedFile } from "./attachment.ts";
import type { ConvertFile } from "./convert-file.ts";
import { textDocument } from "./blocks.ts";
import { readImage } from "./read-image.ts";
import { isPdf, readPdf } from "./read-pdf.ts";
import { decodeText, NOT_UTF8 } from "./read-text.ts";

const MAX_FILE_MB = 64;
const MAX_TEXT_MB = 4;
const UNKNOWN_FORMAT = "it is not a JPEG, PNG, GIF, WebP or PDF file, or text saved as UTF-8";

type Cache = WeakMap<File, Promise<Attachment>>;
const readings: Cache = new WeakMap();
/** Not keyed by `convertFile`, which is often a new function on each render. */
const conversions: Cache = new WeakMap();

/** Throws an error whose message is the cause, worded to follow the file's name. */
export async function readFile(file: File, convertFile?: ConvertFile): Promise<Attachment> {
  if (typeof file?.arrayBuffer !== "function") throw new Error("it is not a File");
  try {
    return await cached(readings, file, () => readByContent(file));
  } catch (error) {
    if (!convertFile || !(error instanceof UnsupportedFile)) throw error;
    return cached(conversions, file, () => convert(file, convertFile, error));
  }
}

function cached(cache: Cache, file: File, read: () => Promise<Attachment>): Promise<Attachment> {
  let reading = cache.get(file);
  if (!reading) {
    reading = read();
    cache.set(file, reading);
    reading.catch((error: unknown) => {
      // Other failures may pass, such as a parser that could not be downloaded.
      if (cache === conversions || !(error instanceof UnsupportedFile)) cache.delete(file);
    });
  }
  return reading;
}

/** Goes by a file's bytes, since its name and its declared type are often wrong or missing. */
async function readByContent(file: File): Promise<Attachment> {
  if (file.size === 0) throw new Error("it is empty");
  checkSize(file, MAX_FILE_MB);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const image = imageDimensionsFromData(bytes);
  if (image) return readImage(file, bytes, image);
  if (isPdf(bytes)) return readPdf(file, bytes);

  const text = decodeText(bytes);
  // Binary formats are full of zero bytes, and text has none.
  if (text === undefined) throw new UnsupportedFile(bytes.includes(0) ? UNKNOWN_FORMAT : NOT_UTF8);
  if (text.includes("\0")) throw new UnsupportedFile(`${UNKNOWN_FORMAT} (it has zero bytes in it)`);
  checkSize(file, MAX_TEXT_MB);
  return textAttachment(text, file);
}

async function convert(file: File, convertFile: ConvertFile, refusal: Error): Promise<Attachment> {
  const converted = await convertFile(file);
  if (converted === undefined || converted === null) throw refusal;
  if (typeof converted === "string") return textAttachment(converted, file);
  if (!Array.isArray(converted) || !converted.every(isQuestionBlock)) {
    throw new Error(
      "`convertFile` must return text, blocks that a question can hold, or undefined",
    );
  }
  // A copy, so that the app cannot change a message after it is sent.
  const blocks = structuredClone(converted.filter((block) => !isBlankText(block)));
  if (blocks.length === 0) throw new Error("it is empty");

  const words = blocks.filter(
    (block) => block.type !== "image" && !(block.type === "document" && isEncoded(block.source)),
  );
  const tokens = tokensOf(JSON.stringify(words));
  return { blocks, pages: blocks.length - words.length, tokens };
}

function isEncoded(source: { type: string } | undefined): boolean {
  return source?.type === "base64";
}

function textAttachment(text: string, file: File): Attachment {
  if (text.trim() === "") throw new Error("it is empty");
  return { blocks: [textDocument(text, file.name)], pages: 0, tokens: tokensOf(text) };
}

function tokensOf(text: string): number {
  return new Blob([text]).size / BYTES_PER_TOKEN;
}
