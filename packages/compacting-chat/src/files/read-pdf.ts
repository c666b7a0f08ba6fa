import { uint8ArrayToBase64 } from "uint8array-extras";
import { type Attachment, checkSize } from "./attachment.ts";
import { pdfDocument } from "./blocks.ts";

const MAX_PDF_MB = 20;
/** The API reads each page twice: as text and as an image. */
const TOKENS_PER_PAGE = 3000;
const latin1 = new TextDecoder("latin1");

export function isPdf(bytes: Uint8Array): boolean {
  return latin1.decode(bytes.subarray(0, 5)) === "%PDF-";
}

export async function readPdf(file: File, bytes: Uint8Array): Promise<Attachment> {
  checkSize(file, MAX_PDF_MB);
  if (isCutOff(bytes)) throw new Error("it is damaged or cut off");
  const pages = await countPages(bytes);
  const block = pdfDocument(uint8ArrayToBase64(bytes), file.name);
  return { blocks: [block], pages, tokens: pages * TOKENS_PER_PAGE };
}

/** A whole PDF has an end marker after its last object. */
function isCutOff(bytes: Uint8Array): boolean {
  const source = latin1.decode(bytes);
  return source.lastIndexOf("%%EOF") < source.lastIndexOf(" obj");
}

async function countPages(bytes: Uint8Array): Promise<number> {
  // Loaded on demand: it is several times the size of this library.
  const { PDFDocument, ParseSpeeds, EncryptedPDFError } = await import("@cantoo/pdf-lib");
  try {
    const options = { updateMetadata: false, parseSpeed: ParseSpeeds.Fast };
    return (await PDFDocument.load(bytes, options)).getPageCount();
  } catch (error) {
    if (error instanceof EncryptedPDFError) {
      throw new Error("it is encrypted; save a copy with no password", { cause: error });
    }
    // The API may well read a PDF that this parser cannot, so it gets to decide.
    return 1;
  }
}
