import {
  base64ToUint8Array,
  concatUint8Arrays,
  hexToUint8Array,
  stringToUint8Array,
  uint8ArrayToBase64,
} from "uint8array-extras";
import * as v from "valibot";
import { imageBlock, isImageMediaType, pdfDocument, textDocument } from "../files/blocks.ts";
import { decodeText, NOT_UTF8 } from "../files/read-text.ts";
import { textBlock } from "../protocol/blocks.ts";
import { ChatError } from "../protocol/errors.ts";
import type { Block } from "../protocol/wire.ts";
import type { InitialMessage } from "./message.ts";
import { toolOutput } from "./tool-output.ts";

const text = /* @__PURE__ */ v.optional(/* @__PURE__ */ v.string());

function uiMessagesSchema(): v.GenericSchema<unknown, UIMessage[]> {
  const fields = { text, url: text, mediaType: text, filename: text, state: text, errorText: text };
  const part = v.looseObject({ type: v.string(), toolCallId: text, toolName: text, ...fields });
  const role = v.picklist(["user", "assistant", "system"]);
  return v.array(
    v.object({ id: text, role, parts: v.array(part), metadata: v.optional(v.unknown()) }),
  );
}

type TextField = "text" | "url" | "mediaType" | "filename" | "state" | "errorText" | "toolCallId";
interface Part extends Partial<Record<TextField | "toolName", string>> {
  type: string;
  input?: unknown;
  output?: unknown;
}
interface UIMessage {
  id?: string;
  role: "user" | "assistant" | "system";
  parts: Part[];
  metadata?: unknown;
}

/**
 * Turns a saved AI SDK chat into `initialMessages`. Its reasoning is shown but never sent, since
 * it was signed for another request. System messages are left out: they belong in the route.
 */
export function fromUIMessages(messages: readonly unknown[]): InitialMessage[] {
  const { issues, output } = v.safeParse(uiMessagesSchema(), messages, { abortEarly: true });
  if (issues) {
    const where = v.getDotPath(issues[0]) ?? "the top";
    throw new ChatError("invalid-data", `Not a list of AI SDK messages: look at ${where}.`);
  }
  const callIds = new Set<string>();
  return (output as UIMessage[]).flatMap((message): InitialMessage[] => {
    const { id, role, parts, metadata } = message;
    if (role === "user") return [{ id, role, content: parts.flatMap(userBlocks), metadata }];
    return role === "assistant" ? stepsOf(message, callIds) : [];
  });
}

function userBlocks(part: Part): Block[] {
  if (part.type === "text") return [textBlock((part.text ?? "").toWellFormed())];
  return part.type === "file" ? [fileBlock(part)] : [];
}

function fileBlock({ url = "", mediaType = "", filename }: Part): Block {
  const lost = (cause = ""): Block =>
    textBlock(`[The file "${filename ?? mediaType}" could not be carried over${cause}.]`);
  const type = mediaType.split(";")[0]!.trim().toLowerCase();
  if (/^https?:/.test(url)) {
    const source = { type: "url", url } as const;
    if (isImageMediaType(type)) return { type: "image", source };
    return type === "application/pdf" ? { type: "document", source, title: filename } : lost();
  }

  const bytes = dataUrlBytes(url);
  if (!bytes) return lost();
  if (isImageMediaType(type)) return imageBlock(type, uint8ArrayToBase64(bytes));
  if (type === "application/pdf") return pdfDocument(uint8ArrayToBase64(bytes), filename);
  const decoded = decodeText(bytes);
  if (decoded === undefined || decoded.includes("\0")) {
    return type.startsWith("text/") ? lost(`: ${NOT_UTF8}`) : lost();
  }
  return decoded.trim() === "" ? lost(": it is empty") : textDocument(decoded, filename);
}

/** `fetch` would do this, but not synchronously, and this runs during a render. */
function dataUrlBytes(url: string): Uint8Array | undefined {
  const [, header, body] = /^data:([^,]*),(.+)$/is.exec(url) ?? [];
  if (header === undefined || body === undefined) return undefined;
  if (!/;\s*base64$/i.test(header)) return percentDecode(body);
  try {
    return base64ToUint8Array(decodeURIComponent(body));
  } catch {
    return undefined;
  }
}

/** To bytes, since the escapes need not spell UTF-8. */
function percentDecode(escaped: string): Uint8Array {
  // Splitting on a group puts the escapes at the odd positions.
  const pieces = escaped.split(/%([\da-f]{2})/i);
  return concatUint8Arrays(
    pieces.map((piece, index) => (index % 2 ? hexToUint8Array(piece) : stringToUint8Array(piece))),
  );
}

/** AI SDK keeps a whole tool loop in one message. The API has one for each model call. */
function stepsOf({ id, parts, metadata }: UIMessage, callIds: Set<string>): InitialMessage[] {
  const steps = [{ content: [] as Block[], results: [] as Block[] }];
  for (const part of parts) {
    const isCall = part.type === "dynamic-tool" || part.type.startsWith("tool-");
    if (!isCall && steps.at(-1)!.results.length > 0) steps.push({ content: [], results: [] });
    const { content, results } = steps.at(-1)!;
    if (part.type === "text") content.push(textBlock((part.text ?? "").toWellFormed()));
    else if (part.type === "file") content.push(textBlock(`[File: ${part.filename ?? "unnamed"}]`));
    else if (part.type === "reasoning") {
      content.push({ type: "thinking", thinking: part.text ?? "", signature: "" });
    } else if (isCall && part.state !== "input-streaming") {
      // Other providers' ids can repeat, and hold characters that the API refuses.
      let callId = part.toolCallId?.replace(/^srv|[^\w-]/g, "_") || "call";
      while (callIds.has(callId)) callId += `_${callIds.size}`;
      callIds.add(callId);
      const name = (part.toolName ?? part.type.slice(5)).replace(/[^\w-]/g, "_") || "tool";
      const isObject = typeof part.input === "object" && part.input && !Array.isArray(part.input);
      content.push({ type: "tool_use", id: callId, name, input: isObject ? part.input : {} });
      results.push({ type: "tool_result", tool_use_id: callId, ...outcomeOf(part) });
    }
  }
  return steps
    .filter(({ content }) => content.length > 0)
    .flatMap(({ content, results }, step): InitialMessage[] => [
      { id: id && step > 0 ? `${id}-${step}` : id, role: "assistant", content, metadata },
      ...(results.length > 0 ? [{ role: "user" as const, content: results }] : []),
    ]);
}

function outcomeOf({ state, output, errorText }: Part): object {
  if (state === "output-available") return { content: toolOutput(output) };
  const fallback = state === "output-denied" ? "The user denied this call." : "No result.";
  return { content: toolOutput(errorText ?? fallback), is_error: true };
}
