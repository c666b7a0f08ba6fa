import { isThinking, isToolCall } from "../../protocol/blocks.ts";
import { isRecallTool } from "../../protocol/recall.ts";
import { inlineSourceOf, storedSourceOf } from "../../protocol/stored-file.ts";
import type { Block } from "../../protocol/wire.ts";
import type { ResultNode } from "../records.ts";
import { sentContent } from "../reply.ts";
import type { SearchDocument } from "../search/passages.ts";
import { isAnyToolCall } from "../tool-status.ts";
import { createdAtOf } from "../transcript.ts";
import { replyAbove, type TreeNode } from "../tree.ts";

/** A piece of a message that has its own heading: its words, a file, a tool call or a result. */
export interface Part extends SearchDocument, Piece {
  messageId: string;
}

interface Piece {
  role: string;
  text: string;
  /** Who has seen it, if not both: hidden context is the model's, a reply's unsent rest the person's. */
  onlyFor?: Reader;
  /** The image or document that this piece names or is the text of. */
  attachment?: Block;
  /** The image or PDF that `text` names. */
  file?: Block;
  /** A text file that is in the route's database. `text` is empty until it has been loaded. */
  storedText?: Block;
}

export type Reader = "model" | "person";

/** Fields of a tool's result that hold no words: names of types, ids and encrypted content. */
const OPAQUE_FIELD = /^(type|tool_use_id|file_id|caller|cache_control|encrypted_.*)$/;
const MAX_NAME_LENGTH = 200;

const cache = new WeakMap<TreeNode, Part[]>();

/** What can be recalled of a node. Thinking, seals and metadata never are. */
export function partsOf(node: TreeNode): Part[] {
  let parts = cache.get(node);
  if (!parts) cache.set(node, (parts = numbered(node, piecesOf(node))));
  return parts;
}

/** A message's number is its position on the branch. A tool's result has that of its call. */
function numbered({ record, messageId, messageIndex }: TreeNode, pieces: Piece[]): Part[] {
  if (messageId === undefined) return [];
  const shared = { messageId, number: messageIndex + 1, createdAt: createdAtOf(record) };
  return pieces
    .filter(({ text, storedText }) => text.trim() !== "" || storedText)
    .map((piece, index) => ({ ...piece, ...shared, id: `${record.id}.${index}` }));
}

function piecesOf(node: TreeNode): Piece[] {
  const { record } = node;
  switch (record.kind) {
    case "user":
      return [
        { role: "context from the app", text: record.hiddenContext ?? "", onlyFor: "model" },
        ...piecesOfBlocks("user", record.content, "\n\n"),
      ];
    case "reply": {
      const sent = sentContent(record);
      const unsent = record.content.filter((_, index) => record.omit?.includes(index));
      return [
        // Citations cut a reply into blocks in the middle of a sentence.
        ...piecesOfBlocks("assistant", sent, ""),
        ...piecesOfBlocks("assistant", unsent, "").map(onlyForPerson),
      ];
    }
    case "result":
      return piecesOfResult(node, record);
    default:
      return [];
  }
}

function piecesOfResult(node: TreeNode, { callId, content, isError }: ResultNode): Piece[] {
  const reply = replyAbove(node)?.record;
  const calls = reply?.kind === "reply" ? sentContent(reply).filter(isToolCall) : [];
  const call = calls.find(({ id }) => id === callId);
  if (!call || isRecallTool(call.name)) return [];
  const role = `${isError ? "error" : "result"} of ${oneLine(call.name)}`;
  if (typeof content === "string") return [{ role, text: content }];
  return piecesOfBlocks(role, content as Block[], "\n\n");
}

function piecesOfBlocks(role: string, blocks: Block[], separator: string): Piece[] {
  const pieces: Piece[] = [];
  for (const [index, block] of blocks.entries()) {
    if (block.type !== "text") pieces.push(...piecesOfBlock(role, block));
    else if (blocks[index - 1]?.type === "text") pieces.at(-1)!.text += separator + block.text;
    else pieces.push({ role, text: block.text });
  }
  return pieces;
}

function piecesOfBlock(role: string, block: Block): Piece[] {
  if (isThinking(block)) return [];
  if (isAnyToolCall(block)) {
    if (isToolCall(block) && isRecallTool(block.name)) return [];
    return [{ role: `${role}, tool call`, text: `${block.name}\n${fieldsAsText(block.input)}` }];
  }
  if (block.type === "image") {
    return [{ role: `${role}, attached`, text: "image", attachment: block, file: block }];
  }
  if (block.type === "document") return piecesOfDocument(role, block);
  if (block.type === "search_result") return [{ role, text: resultAsText(block) }];
  return "tool_use_id" in block ? [{ role: "result of a tool", text: resultAsText(block) }] : [];
}

function piecesOfDocument(role: string, block: Extract<Block, { type: "document" }>): Piece[] {
  const name = oneLine(String(block.title ?? "")) || "document";
  const named = { role: `${role}, attached`, text: name, attachment: block };
  const contents = { role: `${role}, in ${name}`, attachment: block };
  const inline = inlineSourceOf(block);
  if (inline?.type === "text") return [named, { ...contents, text: inline.data }];
  if (storedSourceOf(block)?.media_type === "text/plain") {
    return [named, { ...contents, text: "", storedText: block }];
  }
  if (block.source?.type !== "content") return [{ ...named, file: block }];
  return [named, { ...contents, text: resultAsText(block.source) }];
}

/** A line for each value. JSON would escape quotes and line breaks, and hide them from a search. */
function fieldsAsText(
  value: unknown,
  isOpaque?: (field: string, value: unknown) => boolean,
): string {
  const lines: string[] = [];
  JSON.stringify(value, (field, inner: unknown) => {
    if (isOpaque?.(field, inner)) return undefined;
    if (typeof inner === "string") lines.push(`${field}: ${inner}`);
    else if (typeof inner !== "object") lines.push(`${field}: ${JSON.stringify(inner)}`);
    return inner;
  });
  return lines.join("\n");
}

/** Anthropic's own tools each answer in a shape of their own. */
function resultAsText(result: object): string {
  return fieldsAsText(
    result,
    (field, value) => OPAQUE_FIELD.test(field) || Object(value).type === "base64",
  );
}

function onlyForPerson(piece: Piece): Piece {
  return { ...piece, onlyFor: "person" };
}

/** A name stands in a heading, and must not start a line that looks like another. */
function oneLine(name: string): string {
  return name.slice(0, MAX_NAME_LENGTH).replace(/\s+/g, " ").trim();
}
