import { concatUint8Arrays } from "uint8array-extras";

/** The parts of an image file that are needed to draw it, and its EXIF data if it has any. */
interface Parts {
  kept: Uint8Array[];
  exif?: Uint8Array;
}

const SPLITTERS = { jpeg: splitJpeg, png: splitPng, gif: splitGif, webp: splitWebp };

export type ImageType = keyof typeof SPLITTERS;

export function isImageType(type: string): type is ImageType {
  return Object.hasOwn(SPLITTERS, type);
}

/**
 * Copies an image without its location, camera details, comments and thumbnails. It needs no
 * canvas and changes no pixel. Since it walks the file to its end, it also notices a cut-off one.
 */
export function stripMetadata(
  type: ImageType,
  bytes: Uint8Array,
): { stripped: Uint8Array; isRotated: boolean } {
  const { kept, exif } = SPLITTERS[type](bytes);
  return { stripped: concatUint8Arrays(kept), isRotated: exif !== undefined && isRotated(exif) };
}

const JPEG = { scan: 0xda, end: 0xd9, firstApp: 0xe0, lastApp: 0xef, comment: 0xfe };
/** Application segments that say how to read the colours. */
const JPEG_COLOUR_SEGMENTS = ["JFIF", "ICC_", "Adob"];

function splitJpeg(bytes: Uint8Array): Parts {
  const parts: Parts = { kept: [take(bytes, 0, 2)] };
  let at = nextJpegMarker(bytes, 2);
  while (bytes[at + 1] !== JPEG.end) {
    const marker = bytes[at + 1]!;
    const headerEnd = at + 2 + viewOf(take(bytes, at + 2, 2)).getUint16(0);
    const next = nextJpegMarker(bytes, headerEnd);
    const segment = bytes.subarray(at, marker === JPEG.scan ? next : headerEnd);
    const label = ascii(segment, 4, 4);
    const isExtra = marker === JPEG.comment || (marker >= JPEG.firstApp && marker <= JPEG.lastApp);
    if (!isExtra || JPEG_COLOUR_SEGMENTS.includes(label)) parts.kept.push(segment);
    else if (label === "Exif") parts.exif ??= segment.subarray(4);
    at = next;
  }
  // What follows the end, such as a motion photo's video, is dropped.
  parts.kept.push(take(bytes, at, 2));
  return parts;
}

/** Skips compressed pixels, in which 0xFF is followed by zero, by itself or by a restart code. */
function nextJpegMarker(bytes: Uint8Array, from: number): number {
  for (let at = bytes.indexOf(0xff, from); at >= 0; at = bytes.indexOf(0xff, at + 1)) {
    const code = bytes[at + 1] ?? 0;
    const isRestart = code >= 0xd0 && code <= 0xd7;
    if (code !== 0 && code !== 0xff && !isRestart) return at;
  }
  throw cutOff();
}

const PNG_PICTURE_CHUNKS = "IHDR PLTE IDAT IEND tRNS gAMA cHRM sRGB iCCP cICP sBIT".split(" ");

function splitPng(bytes: Uint8Array): Parts {
  const parts: Parts = { kept: [take(bytes, 0, 8)] };
  for (let at = 8, name = ""; name !== "IEND";) {
    const chunk = take(bytes, at, 12 + viewOf(take(bytes, at, 4)).getUint32(0));
    name = ascii(chunk, 4, 4);
    if (PNG_PICTURE_CHUNKS.includes(name)) parts.kept.push(chunk);
    else if (name === "eXIf") parts.exif = chunk.subarray(8);
    at += chunk.length;
  }
  return parts;
}

const WEBP_PICTURE_CHUNKS = ["VP8 ", "VP8L", "VP8X", "ALPH", "ANIM", "ANMF", "ICCP"];
const WEBP_METADATA_FLAGS = 0b1100;

function splitWebp(bytes: Uint8Array): Parts {
  const header = take(bytes, 0, 12).slice();
  const end = 8 + viewOf(header).getUint32(4, true);
  const parts: Parts = { kept: [header] };
  for (let at = header.length; at < end;) {
    const size = viewOf(take(bytes, at, 8)).getUint32(4, true);
    const chunk = take(bytes, at, 8 + size + (size % 2)).slice();
    const name = ascii(chunk, 0, 4);
    if (name === "VP8X") chunk[8]! &= ~WEBP_METADATA_FLAGS;
    if (WEBP_PICTURE_CHUNKS.includes(name)) parts.kept.push(chunk);
    else if (name === "EXIF") parts.exif = chunk.subarray(8);
    at += chunk.length;
  }
  const length = parts.kept.reduce((sum, part) => sum + part.length, 0);
  viewOf(header).setUint32(4, length - 8, true);
  return parts;
}

const GIF = { frame: 0x2c, frameControl: 0xf9, end: 0x3b };

function splitGif(bytes: Uint8Array): Parts {
  const byteAt = (at: number): number => take(bytes, at, 1)[0]!;
  const paletteLength = (flags: number): number => (flags & 0x80 ? 6 << (flags & 7) : 0);
  let at = 13 + paletteLength(byteAt(10));
  const kept = [take(bytes, 0, at)];
  while (byteAt(at) !== GIF.end) {
    const isFrame = byteAt(at) === GIF.frame;
    let end = at + (isFrame ? 11 + paletteLength(byteAt(at + 9)) : 2);
    // The data comes in pieces that each start with their length. An empty piece is the last.
    while (byteAt(end) > 0) end += 1 + byteAt(end);
    if (isFrame || byteAt(at + 1) === GIF.frameControl) kept.push(bytes.subarray(at, end + 1));
    at = end + 1;
  }
  return { kept: [...kept, take(bytes, at, 1)] };
}

const ORIENTATION_TAG = 0x0112;
const UPRIGHT = 1;

function isRotated(exif: Uint8Array): boolean {
  const tiff = ascii(exif, 0, 4) === "Exif" ? exif.subarray(6) : exif;
  const view = viewOf(tiff);
  const isLittleEndian = ascii(tiff, 0, 2) === "II";
  try {
    const directory = view.getUint32(4, isLittleEndian);
    for (let index = 0; index < view.getUint16(directory, isLittleEndian); index++) {
      const entry = directory + 2 + index * 12;
      if (view.getUint16(entry, isLittleEndian) !== ORIENTATION_TAG) continue;
      return view.getUint16(entry + 8, isLittleEndian) > UPRIGHT;
    }
  } catch {
    // Viewers ignore broken EXIF data too, so the person saw the picture as it is.
  }
  return false;
}

function take(bytes: Uint8Array, start: number, length: number): Uint8Array {
  if (start + length > bytes.length) throw cutOff();
  return bytes.subarray(start, start + length);
}

function cutOff(): Error {
  return new Error("it is damaged or cut off");
}

function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

function ascii(bytes: Uint8Array, start: number, length: number): string {
  return String.fromCharCode(...bytes.subarray(start, start + length));
}
