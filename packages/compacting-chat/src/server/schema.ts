import * as v from "valibot";
import { ChatError } from "../protocol/errors.ts";
import type { ModelRequest, RequestScope, RunRequest, ToolRequest } from "../protocol/wire.ts";

const MAX_MESSAGES = 100_000;
const MAX_SEALS = 2000;

// Assistant blocks are echoed whole, new kinds included, so there the forbidden are listed.
const OPERATOR_BLOCKS = ["compaction", "tool_addition", "tool_removal"];
const USER_BLOCKS = [
  "text",
  "image",
  "document",
  "search_result",
  "tool_result",
  "container_upload",
];

function contentOf(type: v.GenericSchema<string>): v.GenericSchema {
  const block = v.pipe(
    v.looseObject({ type }),
    v.check(
      ({ type, text }) => type !== "text" || typeof text === "string",
      "a text block needs `text`",
    ),
  );
  const asBlocks = (content: unknown): unknown =>
    typeof content === "string" ? [{ type: "text", text: content }] : content;
  return v.pipe(v.unknown(), v.transform(asBlocks), v.array(block), v.nonEmpty("is empty"));
}

const BLOCK_REFUSED = "a browser may not send this kind of block";
const message = v.variant(
  "role",
  [
    v.object({
      role: v.literal("user"),
      content: contentOf(v.picklist(USER_BLOCKS, BLOCK_REFUSED)),
    }),
    v.object({
      role: v.literal("assistant"),
      content: contentOf(v.pipe(v.string(), v.notValues(OPERATOR_BLOCKS, BLOCK_REFUSED))),
    }),
    v.object({ role: v.picklist(["summary", "operator"]), content: v.string() }),
  ],
  "a browser may not send this role",
);

const name = v.pipe(v.string(), v.maxLength(512));
const scope = {
  chatId: v.optional(name, ""),
  setup: v.optional(name),
  body: v.optional(v.record(v.string(), v.unknown())),
};

const runId = v.pipe(name, v.nonEmpty("is empty"));
const throttle = v.optional(v.pipe(v.number(), v.minValue(0)));

const runRequest = v.object({ ...scope, kind: v.picklist(["rejoin", "cancel"]), runId, throttle });

const toolRequest = v.object({
  ...scope,
  kind: v.literal("tool"),
  seal: v.string(),
  approved: v.boolean(),
});

const modelRequest = v.object({
  ...scope,
  kind: v.optional(v.picklist(["reply", "summary"]), "reply"),
  runId: v.optional(runId),
  messages: v.pipe(
    v.array(message),
    v.nonEmpty("is empty"),
    v.maxLength(MAX_MESSAGES, `holds over ${MAX_MESSAGES} messages`),
    v.check(
      (messages) => messages.findLastIndex(({ role }) => role === "summary") <= 0,
      "a summary must open the history",
    ),
  ),
  madeWith: v.optional(v.array(v.tuple([v.number(), name]))),
  reported: v.optional(v.array(name)),
  container: v.optional(v.string()),
  resume: v.optional(v.string()),
  moreRoom: v.optional(v.boolean()),
  noTools: v.optional(v.boolean()),
  throttle,
});

export type ChatRequest = (ModelRequest | ToolRequest | RunRequest) & RequestScope;

function schemaFor(json: unknown): v.GenericSchema {
  const kind = v.is(v.object({ kind: v.string() }), json) ? json.kind : undefined;
  if (kind === "rejoin" || kind === "cancel") return runRequest;
  return kind === "tool" ? toolRequest : modelRequest;
}

export function parseRequest(json: unknown): ChatRequest {
  const result = v.safeParse(schemaFor(json), json, { abortEarly: true, message: describeIssue });
  if (!result.success) {
    const [issue] = result.issues;
    const [field, index] = issue.path?.map((step) => step.key) ?? [];
    const details = field === "messages" && typeof index === "number" ? { indexes: [index] } : {};
    const path = v.getDotPath(issue) ?? "The body";
    throw new ChatError("bad-request", `${path}: ${issue.message}.`, details);
  }
  const request = result.output as ChatRequest;
  // Each seal costs a decryption. As an overflow, it makes the hook compact.
  if ("messages" in request) {
    const seals = request.messages.filter(({ role }) => role === "operator").length;
    if (seals > MAX_SEALS) {
      throw new ChatError("context-overflow", `The history holds over ${MAX_SEALS} instructions.`);
    }
  }
  return request;
}

/** The library's own messages quote the input, which can be megabytes long. */
function describeIssue(issue: v.BaseIssue<unknown>): string {
  return issue.input === undefined ? "is missing" : `expected ${issue.expected ?? issue.type}`;
}
