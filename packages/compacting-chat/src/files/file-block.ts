import { imageDimensionsFromData } from "image-dimensions";
import type { Block } from "../protocol/wire.ts";
import { base64Of, readText } from "./read-blob.ts";

const MB = 1024 * 1024;
const MAX_FILE_BYTES = { image: 64 * MB, PDF: 20 * MB, text: 4 * MB };
/** The API takes no larger image once a conversation holds over 20, and none may change later. */
const MAX_SIDE = 2000;
const MAX_SENT_IMAGE_BYTES = 3 * MB;
const SENDABLE_IMAGES = ["png", "jpeg", "gif", "webp"];

/** Goes by a file's bytes, since its name and its declared type are often wrong or missing. */
export async function fileBlock(file: File): Promise<Block> {
  if (file.size === 0) throw new Error("it is empty");
  checkSize(file, "image");
  const bytes = new Uint8Array(await file.arrayBuffer());
  const image = imageDimensionsFromData(bytes);
  if (image) return imageBlock(file, image);
  const isPdf = String.fromCharCode(...bytes.subarray(0, 5)) === "%PDF-";
  return isPdf ? pdfBlock(file) : textBlock(file);
}

function checkSize(file: File, kind: keyof typeof MAX_FILE_BYTES): void {
  const limit = MAX_FILE_BYTES[kind];
  if (file.size > limit) throw new Error(`it is over ${limit / MB} MB`);
}

async function imageBlock(
  file: File,
  { type, width, height }: { type: string; width: number; height: number },
): Promise<Block> {
  const isReady =
    SENDABLE_IMAGES.includes(type) &&
    Math.max(width, height) <= MAX_SIDE &&
    file.size <= MAX_SENT_IMAGE_BYTES;
  const blob = isReady ? file : await scaleDown(file);
  const media_type = (isReady ? `image/${type}` : blob.type) as "image/png";
  return { type: "image", source: { type: "base64", media_type, data: await base64Of(blob) } };
}

async function scaleDown(file: File): Promise<Blob> {
  const bitmap = await createImageBitmap(file).catch(() => {
    throw new Error("this browser cannot read it; save it as JPEG, PNG, GIF or WebP");
  });
  const scale = Math.min(1, MAX_SIDE / Math.max(bitmap.width, bitmap.height));
  const side = (pixels: number): number => Math.max(1, Math.round(pixels * scale));
  const canvas = new OffscreenCanvas(side(bitmap.width), side(bitmap.height));
  const context = canvas.getContext("2d")!;
  // JPEG would turn what is transparent black.
  context.fillStyle = "#fff";
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingQuality = "high";
  context.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  bitmap.close();
  return canvas.convertToBlob({ type: "image/jpeg", quality: 0.85 });
}

async function pdfBlock(file: File): Promise<Block> {
  checkSize(file, "PDF");
  const data = await base64Of(file);
  const source = { type: "base64", media_type: "application/pdf", data } as const;
  return { type: "document", source, title: titleOf(file) };
}

async function textBlock(file: File): Promise<Block> {
  const text = await readText(file);
  // Bytes that are not text, or not in this encoding, decode to one of these.
  if (text.includes("\0") || text.includes("\uFFFD")) {
    throw new Error("it is not a JPEG, PNG, GIF, WebP or PDF file, or text saved as UTF-8");
  }
  checkSize(file, "text");
  if (!text.trim()) throw new Error("it is empty");
  const data = text.replace(/\r\n?/g, "\n");
  const source = { type: "text", media_type: "text/plain", data } as const;
  return { type: "document", source, title: titleOf(file) };
}

/** A `Blob`, such as one from a canvas, has no name. */
function titleOf({ name = "" }: Partial<File>): string | undefined {
  return name.slice(0, 200).toWellFormed() || undefined;
}
