import { uint8ArrayToBase64 } from "uint8array-extras";
import { type Attachment, MB, UnsupportedFile } from "./attachment.ts";
import { imageBlock } from "./blocks.ts";
import { type ImageType, isImageType, stripMetadata } from "./strip-metadata.ts";

/** The API takes no larger image once a conversation holds over 20, and none may change later. */
const MAX_SIDE = 2000;
const MAX_BYTES = 3 * MB;
const PIXELS_PER_TOKEN = 28 * 28;
const MAX_TOKENS = 4784;

interface Dimensions {
  width: number;
  height: number;
}

export async function readImage(
  file: File,
  bytes: Uint8Array,
  { type, ...size }: Dimensions & { type: string },
): Promise<Attachment> {
  if (!isImageType(type)) return redraw(file, "converted to JPEG");
  const { stripped, isRotated } = stripMetadata(type, bytes);
  // The API reads no metadata, so the pixels themselves have to be upright.
  if (isRotated) return redraw(file, "turned upright");
  if (Math.max(size.width, size.height) > MAX_SIDE || stripped.length > MAX_BYTES) {
    return redraw(file, `scaled down to ${MAX_SIDE} pixels a side and ${MAX_BYTES / MB} MB`);
  }
  return imageAttachment(type, stripped, size);
}

/** Drawing applies the orientation, and leaves all metadata behind. */
async function redraw(file: File, need: string): Promise<Attachment> {
  if (typeof OffscreenCanvas === "undefined") {
    throw new UnsupportedFile(`it has to be ${need}, which only a browser can do`);
  }
  const bitmap = await createImageBitmap(file).catch(() => {
    throw new UnsupportedFile("this browser cannot read it; save it as JPEG, PNG, GIF or WebP");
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
  const jpeg = await canvas.convertToBlob({ type: "image/jpeg", quality: 0.85 });
  return imageAttachment("jpeg", new Uint8Array(await jpeg.arrayBuffer()), canvas);
}

function imageAttachment(type: ImageType, bytes: Uint8Array, size: Dimensions): Attachment {
  return {
    blocks: [imageBlock(`image/${type}`, uint8ArrayToBase64(bytes))],
    pages: 1,
    tokens: Math.min(MAX_TOKENS, (size.width * size.height) / PIXELS_PER_TOKEN),
  };
}
