import * as v from "valibot";
import { QUESTION_BLOCKS } from "../protocol/blocks.ts";
import { ChatError } from "../protocol/errors.ts";
import type {
  ModelRequest,
  RequestScope,
  RunRequest,
  StoredModelRequest,
  ToolRequest,
} from "../protocol/wire.ts";
import { type CheckedRequest, storageRequests } from "./chats/requests.ts";
import { name, scope } from "./fields.ts";

const MAX_MESSAGES = 100_000;
const MAX_SEALS = 2000;

// Assistant blocks are echoed whole, new kinds included, so there the forbidden are listed.
const OPERATOR_BLOCKS = ["compaction", "tool_addition", "tool_removal"];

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
      content: contentOf(v.picklist([...QUESTION_BLOCKS, "tool_result"], BLOCK_REFUSED)),
      retrieved: v.optional(v.string()),
    }),
    v.object({
      role: v.literal("assistant"),
      content: contentOf(v.pipe(v.string(), v.notValues(OPERATOR_BLOCKS, BLOCK_REFUSED))),
    }),
    v.object({ role: v.picklist(["summary", "operator"]), content: v.string() }),
  ],
  "a browser may not send this role",
);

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
  newQuestion: v.optional(v.object({ hasHiddenContext: v.boolean() })),
  container: v.optional(v.string()),
  resume: v.optional(v.string()),
  moreRoom: v.optional(v.boolean()),
  noTools: v.optional(v.boolean()),
  throttle,
});

const storedModelRequest = v.object({
  ...v.pick(modelRequest, ["kind", "moreRoom", "noTools", "throttle"]).entries,
  ...scope,
  runId,
});

const BY_KIND = new Map<unknown, v.GenericSchema>([
  ["tool", toolRequest],
  ["rejoin", runRequest],
  ["cancel", runRequest],
  ...Object.entries(storageRequests),
]);

export type ChatRequest = RequestScope &
  (ModelRequest | StoredModelRequest | ToolRequest | RunRequest | CheckedRequest);

export function parseRequest(json: unknown): ChatRequest {
  const { kind, runId, messages } = Object(json) as Record<string, unknown>;
  const isStored = runId !== undefined && messages === undefined;
  const schema = BY_KIND.get(kind) ?? (isStored ? storedModelRequest : undefined);
  return (schema ? parse(schema, json) : parseModelRequest(json)) as ChatRequest;
}

export function parseModelRequest(json: unknown): ModelRequest {
  const request = parse(modelRequest, json) as ModelRequest;
  // Each seal costs a decryption. As an overflow, it makes the hook compact.
  const sealed = request.messages.filter(
    (each) => each.role === "operator" || ("retrieved" in each && each.retrieved),
  );
  if (sealed.length > MAX_SEALS) {
    throw new ChatError(
      "context-overflow",
      `The history holds over ${MAX_SEALS} instructions and retrievals.`,
    );
  }
  return request;
}

function parse(schema: v.GenericSchema, json: unknown): unknown {
  const result = v.safeParse(schema, json, { abortEarly: true, message: describeIssue });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const [field, index] = issue.path?.map((step) => step.key) ?? [];
  const details = field === "messages" && typeof index === "number" ? { indexes: [index] } : {};
  const path = v.getDotPath(issue) ?? "The body";
  throw new ChatError("bad-request", `${path}: ${issue.message}.`, details);
}

/** Valibot's own messages quote the input, which can be megabytes long. */
function describeIssue(issue: v.BaseIssue<unknown>): string {
  return issue.input === undefined ? "is missing" : `expected ${issue.expected ?? issue.type}`;
}
