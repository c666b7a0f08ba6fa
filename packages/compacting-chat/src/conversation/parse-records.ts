import * as v from "valibot";
import { ChatError } from "../protocol/errors.ts";
import { type ChatRecord, FORMAT_VERSION } from "./records.ts";

const text = v.string();
const maybeText = v.optional(text);
const count = v.pipe(v.number(), v.finite());
const usage = v.object({
  inputTokens: count,
  outputTokens: count,
  cacheReadTokens: count,
  cacheWriteTokens: count,
});
const blocks = v.array(
  v.pipe(
    v.object({ type: text, text: maybeText }),
    v.check((block) => block.type !== "text" || block.text !== undefined),
  ),
);
const stamp = { v: v.literal(FORMAT_VERSION), id: text, at: count };
const node = { ...stamp, parentId: maybeText, setup: maybeText };
const mark = v.object({ ...stamp, targetId: text });

const SCHEMAS: Record<ChatRecord["kind"], v.GenericSchema> = {
  user: v.object({ ...node, content: blocks }),
  reply: v.object({
    ...node,
    content: blocks,
    omit: v.optional(v.array(count)),
    summaryId: maybeText,
    fingerprint: maybeText,
    resume: maybeText,
    contextTokens: v.optional(count),
    usage: v.optional(usage),
    calls: v.optional(v.array(v.object({ id: text, seal: maybeText }))),
  }),
  result: v.object({ ...node, callId: text, content: v.union([text, blocks]) }),
  operator: v.object({ ...node, seal: text }),
  setup: v.object(node),
  summary: v.object({
    ...stamp,
    seal: text,
    tokens: count,
    text: maybeText,
    ticket: v.object({ throughId: text, at: count, foldedId: maybeText }),
  }),
  "left-out": v.object({ ...stamp, targetId: text, reason: text }),
  queued: v.object({ ...stamp, messageId: text, content: blocks }),
  unqueued: mark,
  started: mark,
  dropped: mark,
  shown: mark,
  ended: mark,
  billed: v.object({ ...stamp, usage }),
  compacting: v.object({ ...stamp, running: v.boolean(), keepTurns: v.optional(count) }),
};

/** The records that are whole, untouched, so that fields unknown here survive. */
export function parseRecords(values: unknown): { records: ChatRecord[]; damaged: number } {
  if (!Array.isArray(values)) throw new ChatError("invalid-data", "A chat is a list of records.");
  const records = values.filter((value: Partial<ChatRecord> | null): value is ChatRecord => {
    if (typeof value?.v === "number" && value.v > FORMAT_VERSION) {
      const message = "This chat was saved by a newer version of the app. Reload to open it.";
      throw new ChatError("newer-format", message);
    }
    const kind = value?.kind;
    return typeof kind === "string" && Object.hasOwn(SCHEMAS, kind) && v.is(SCHEMAS[kind], value);
  });
  return { records, damaged: values.length - records.length };
}
