import * as v from "valibot";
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
  return v.array(v.object({ id: text, role, parts: v.array(part) }));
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
  return (output as UIMessage[]).flatMap(({ id, role, parts }): InitialMessage[] => {
    if (role === "user") return [{ id, role, content: parts.flatMap(userBlocks) }];
    return role === "assistant" ? stepsOf(id, parts, callIds) : [];
  });
}

function userBlocks({ type, text = "", url = "", mediaType = "", filename }: Part): Block[] {
  if (type === "text") return [textBlock(text.toWellFormed())];
  if (type !== "file") return [];
  const data = /^data:[^,]*;base64,(.*)$/s.exec(url)?.[1];
  const source = data ? { type: "base64", media_type: mediaType, data } : { type: "url", url };
  const isReachable = data || /^https?:/.test(url);
  if (isReachable && /^image\/(png|jpeg|gif|webp)$/.test(mediaType)) {
    return [{ type: "image", source } as Block];
  }
  if (isReachable && mediaType === "application/pdf") {
    return [{ type: "document", source, title: filename } as Block];
  }
  if (data && mediaType.startsWith("text/") && v.is(v.pipe(v.string(), v.base64()), data)) {
    const decoded = new TextDecoder().decode(Uint8Array.from(atob(data), (c) => c.charCodeAt(0)));
    const plain = { type: "text", media_type: "text/plain", data: decoded } as const;
    return [{ type: "document", source: plain, title: filename }];
  }
  return [textBlock(`[The file "${filename ?? mediaType}" could not be carried over.]`)];
}

/** AI SDK keeps a whole tool loop in one message. The API has one for each model call. */
function stepsOf(id: string | undefined, parts: Part[], callIds: Set<string>): InitialMessage[] {
  const steps = [{ content: [] as Block[], results: [] as Block[] }];
  for (const part of parts) {
    const isCall = part.type === "dynamic-tool" || part.type.startsWith("tool-");
    if (!isCall && steps.at(-1)!.results[0]) steps.push({ content: [], results: [] });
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
    .filter(({ content }) => content[0])
    .flatMap(({ content, results }, step): InitialMessage[] => [
      { id: id && step > 0 ? `${id}-${step}` : id, role: "assistant", content },
      ...(results[0] ? [{ role: "user" as const, content: results }] : []),
    ]);
}

function outcomeOf({ state, output, errorText }: Part): object {
  if (state === "output-available") return { content: toolOutput(output) };
  const fallback = state === "output-denied" ? "The user denied this call." : "No result.";
  return { content: toolOutput(errorText ?? fallback), is_error: true };
}
