import type { Block } from "../protocol/wire.ts";

const MAX_TITLE_LENGTH = 200;

const IMAGE_MEDIA_TYPES = ["image/jpeg", "image/png", "image/gif", "image/webp"] as const;

type ImageMediaType = (typeof IMAGE_MEDIA_TYPES)[number];

export function isImageMediaType(type: string): type is ImageMediaType {
  return IMAGE_MEDIA_TYPES.includes(type as ImageMediaType);
}

export function imageBlock(mediaType: ImageMediaType, data: string): Block {
  return { type: "image", source: { type: "base64", media_type: mediaType, data } };
}

export function textDocument(text: string, name: string | undefined): Block {
  const data = text.replace(/\r\n?/g, "\n").toWellFormed();
  const source = { type: "text", media_type: "text/plain", data } as const;
  return { type: "document", source, title: titleOf(name) };
}

export function pdfDocument(data: string, name: string | undefined): Block {
  const source = { type: "base64", media_type: "application/pdf", data } as const;
  return { type: "document", source, title: titleOf(name) };
}

/** A `Blob`, such as one from a canvas, has no name. */
function titleOf(name = ""): string | undefined {
  return name.slice(0, MAX_TITLE_LENGTH).toWellFormed() || undefined;
}
