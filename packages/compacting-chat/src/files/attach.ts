import { ChatError, messageOf } from "../protocol/errors.ts";
import type { Block } from "../protocol/wire.ts";
import { type Attachment, MB } from "./attachment.ts";
import type { FileOptions } from "./convert-file.ts";
import { readFile } from "./read-file.ts";

// What one request can carry, less some room for the system prompt, a summary and the question.
const MAX_TOKENS = 960_000;
const MAX_BYTES = 31 * MB;
const MAX_PAGES = 600;

/** Throws a "file-refused" error that names each bad file and its cause. */
export async function fileBlocks(files: File[], options: FileOptions = {}): Promise<Block[]> {
  const attachments: Attachment[] = [];
  const refusals: string[] = [];
  let firstCause: unknown;
  // One at a time, since a decoded photo can take hundreds of megabytes.
  for (const file of files) {
    try {
      const attachment = await readFile(file, options.convertFile);
      const excess = excessOf([attachment]);
      if (excess) throw new Error(`it has ${excess}`);
      attachments.push(attachment);
    } catch (error) {
      firstCause ??= error;
      const cause = messageOf(error).replace(/\.$/, "");
      refusals.push(`${quotedName(file)} cannot be attached: ${cause}.`);
    }
  }
  if (refusals.length > 0) throw new ChatError("file-refused", refusals.join(" "), {}, firstCause);

  const excess = excessOf(attachments);
  if (excess) {
    const names = new Intl.ListFormat("en").format(files.map(quotedName));
    const message = `${names} cannot be sent together: they have ${excess}. Send fewer at a time.`;
    throw new ChatError("file-refused", message);
  }
  return attachments.flatMap(({ blocks }) => blocks);
}

/** Says what makes these too much for one request, if anything does. */
function excessOf(attachments: Attachment[]): string | undefined {
  const total = (amountOf: (attachment: Attachment) => number): number =>
    attachments.reduce((sum, attachment) => sum + amountOf(attachment), 0);
  const pages = total((attachment) => attachment.pages);
  const tokens = total((attachment) => attachment.tokens);
  const bytes = total(({ blocks }) => new Blob([JSON.stringify(blocks)]).size);

  if (pages > MAX_PAGES) {
    return `${format(pages)} pages or images, and a message can have ${MAX_PAGES}`;
  }
  if (tokens > MAX_TOKENS) {
    const where = pages > 0 ? ` in ${format(pages)} pages or images` : "";
    return `about ${format(tokens)} tokens${where}, and a message can have ${format(MAX_TOKENS)}`;
  }
  if (bytes > MAX_BYTES) {
    return `${format(bytes / MB)} MB once encoded, and a message can have ${MAX_BYTES / MB} MB`;
  }
  return undefined;
}

function format(amount: number): string {
  return Math.ceil(amount).toLocaleString("en");
}

function quotedName(file: File): string {
  return file?.name ? `"${file.name}"` : "A file";
}
