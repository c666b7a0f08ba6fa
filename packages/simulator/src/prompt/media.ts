import { imageDimensionsFromData } from "image-dimensions";
import { reject } from "../api/errors.ts";
import type { Model } from "../api/models.ts";
import type { Block, BlockOf } from "../api/schema.ts";
import type { Entry } from "./entries.ts";

const MAX_IMAGE_CHARS = 10 * 1024 * 1024;
const MANY_IMAGES = 20;
const PATCH_PIXELS = 28;
const PAGE_TOKENS = 3000;
// Nothing is downloaded, so an image behind a URL or a file id gets a typical cost.
const REMOTE_IMAGE_TOKENS = 1568;
const HEADER_CHARS = 4096;

/** Checks every image and PDF against the limits, and returns what each costs in tokens. */
export function measureMedia(entries: Entry[], model: Model): Map<Block, number> {
  const parts = entries.flatMap(({ block, path }) =>
    block.type === "tool_result"
      ? (block.content ?? []).map((part, k) => ({
          block: part as Block,
          path: `${path}.tool_result.content.${k}`,
        }))
      : [{ block, path }],
  );
  const images = parts.filter(({ block }) => block.type === "image").length;
  const maxSide = images > MANY_IMAGES ? 2000 : 8000;
  const costs = new Map<Block, number>();
  let pages = 0;

  for (const { block, path } of parts) {
    if (block.type === "image") {
      const tokens = measureImage(block, path, maxSide);
      costs.set(block, Math.min(tokens, model.maxImageTokens));
    } else if (block.type === "document" && !["text", "content"].includes(block.source.type)) {
      const count = countPages(block, path);
      pages += count;
      costs.set(block, count * PAGE_TOKENS);
    }
  }
  if (images + pages > model.maxMedia) {
    reject(`Too much media: ${pages} document pages + ${images} images > ${model.maxMedia}`);
  }
  return costs;
}

function measureImage({ source }: BlockOf<"image">, path: string, maxSide: number): number {
  if (source.type !== "base64") return REMOTE_IMAGE_TOKENS;
  const { data, media_type } = source;
  if (data.length > MAX_IMAGE_CHARS) {
    reject(
      `${path}.image.source.base64: image exceeds 10 MB maximum: ${data.length} bytes > ${MAX_IMAGE_CHARS} bytes`,
    );
  }
  // A JPEG can keep its size behind long metadata.
  const size = readSize(data.slice(0, HEADER_CHARS)) ?? readSize(data);
  if (!size) rejectFile(path, "image", "Could not process image");
  if (media_type !== `image/${size.type}`) {
    rejectFile(
      path,
      "image",
      `The image was specified as ${media_type}, but is image/${size.type}`,
    );
  }
  if (Math.max(size.width, size.height) > maxSide) {
    rejectFile(
      path,
      "image",
      `At least one of the image dimensions exceed max allowed size: ${maxSide} pixels`,
      "image_dimensions_too_large",
    );
  }
  return Math.ceil(size.width / PATCH_PIXELS) * Math.ceil(size.height / PATCH_PIXELS);
}

function readSize(data: string): ReturnType<typeof imageDimensionsFromData> {
  return imageDimensionsFromData(Uint8Array.from(decode(data), (char) => char.charCodeAt(0)));
}

function countPages({ source }: BlockOf<"document">, path: string): number {
  if (source.type !== "base64") return 1;
  const pdf = decode(source.data);
  if (!pdf.startsWith("%PDF")) rejectFile(path, "document", "The PDF specified was not valid.");
  if (pdf.includes("/Encrypt"))
    rejectFile(path, "document", "The PDF specified is password protected.");
  return pdf.match(/\/Type\s*\/Page\b/g)?.length ?? 1;
}

/** The message names the type of each block on the way, and `details.paths` does not. */
function rejectFile(
  path: string,
  type: "image" | "document",
  problem: string,
  code = "media_processing_failed",
): never {
  reject(`${path}.${type}.source.base64.data: ${problem}`, code, [
    path.replace(".tool_result", ""),
  ]);
}

function decode(data: string): string {
  try {
    return atob(data);
  } catch {
    return "";
  }
}
