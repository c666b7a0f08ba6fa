import { isFile } from "../../protocol/blocks.ts";
import { ChatError } from "../../protocol/errors.ts";
import type { Block, WireMessage } from "../../protocol/wire.ts";
import type { Call } from "../call.ts";
import { objectsIn } from "./nested-blocks.ts";

/** A block that is a file or holds some, with what the API would have to fetch for it. */
export interface RequestFile {
  /** The index of the message, of the block, and of the part where the block is a tool result. */
  position: number[];
  urls: unknown[];
  fileIds: unknown[];
  /** In base64 characters. 0 unless it is an inline PDF. */
  pdfLength: number;
}

export function filesIn(messages: WireMessage[]): RequestFile[] {
  return messages.flatMap(({ content }, index) =>
    Array.isArray(content) ? content.flatMap((block, at) => filesOf(block, [index, at])) : [],
  );
}

function filesOf(block: Block, position: number[]): RequestFile[] {
  if (block?.type === "tool_result" && Array.isArray(block.content)) {
    return block.content.flatMap((part, at) => filesOf(part as Block, [...position, at]));
  }
  const objects = objectsIn(block);
  const ofType = (...types: string[]): typeof objects =>
    objects.filter(({ type }) => types.includes(type as string));
  const urls = ofType("url").map(({ url }) => url);
  const fileIds = ofType("file", "container_upload").map(({ file_id }) => file_id);
  if (!isFile(Object(block)) && urls.length + fileIds.length === 0) return [];
  const pdf = ofType("base64").find(({ media_type }) => media_type === "application/pdf");
  return [
    { position, urls, fileIds, pdfLength: typeof pdf?.data === "string" ? pdf.data.length : 0 },
  ];
}

/**
 * The API key can read every stored file of the workspace, other users' files included. And a short
 * URL can stand for a file that fills the window.
 */
export async function checkFiles({ options, context }: Call, wire: WireMessage[]): Promise<void> {
  const { allowFile = () => false, allowUrl = () => true } = options;
  const rules = [
    { allows: allowFile, of: "fileIds", problem: "a stored file that `allowFile` does not allow" },
    { allows: allowUrl, of: "urls", problem: "a URL that `allowUrl` does not allow" },
  ] as const;
  const candidates = filesIn(wire);

  for (const { allows, of, problem } of rules) {
    const refused = new Set<unknown>();
    for (const name of new Set(candidates.flatMap((file) => file[of]))) {
      const isWellFormed = typeof name === "string" && (of === "fileIds" || URL.canParse(name));
      if (!isWellFormed || !(await allows(name, context))) refused.add(name);
    }
    const files = candidates
      .filter((file) => file[of].some((name) => refused.has(name)))
      .map(({ position }) => position);
    if (files.length === 0) continue;
    const indexes = files.map(([index]) => index!);
    throw new ChatError("file-rejected", `A message refers to ${problem}.`, { indexes, files });
  }
}
