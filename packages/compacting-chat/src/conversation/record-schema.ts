import * as v from "valibot";
import { isBlock } from "../protocol/blocks.ts";
import type { RunPatch } from "../protocol/run.ts";
import type { Block, ToolResultContent } from "../protocol/wire.ts";

const text = v.string();
const count = v.pipe(v.number(), v.finite());
const maybeText = v.optional(text);
const maybeFlag = v.optional(v.boolean());
const maybeIds = v.optional(v.array(text));

const block = v.custom<Block>(isBlock);
const blocks = v.array(block);
const resultContent = v.custom<ToolResultContent>(
  (value) => typeof value === "string" || v.is(blocks, value),
);
const usage = v.object({
  inputTokens: count,
  outputTokens: count,
  cacheReadTokens: count,
  cacheWriteTokens: count,
  isEstimate: v.optional(v.literal(true)),
});
const routeInfo = v.object({
  window: count,
  maxBytes: count,
  setupTokens: count,
  hasOperator: v.boolean(),
});

const stamp = {
  v: v.literal(1),
  id: text,
  /** Milliseconds since the epoch, and greater than that of every record its writer knew. */
  at: count,
};
const inTree = { ...stamp, parentId: maybeText, setup: maybeText };
const aboutTarget = { ...stamp, targetId: text };

/** What a person sends. It moves as one value from the composer to the queue to the tree. */
const question = v.object({
  content: blocks,
  hiddenContext: maybeText,
  metadata: v.optional(v.unknown()),
});

const userNode = v.object({
  ...inTree,
  ...question.entries,
  kind: v.literal("user"),
  /** Set on a message that was made elsewhere. Otherwise `at` says when. */
  createdAt: v.optional(count),
});

/** What a request carried, where the branch alone does not tell. Thinking is bound to it. */
const promptChoice = {
  summaryId: maybeText,
  /** Summaries, instructions and retrievals that it went without, because their seals did not open. */
  setAside: maybeIds,
  /** On the first reply to a question: the run whose retrieved blocks went with that question. */
  retrievedBy: maybeText,
  /** The left-out records that shaped it. Where this is missing, those from before its time. */
  leftOutIds: maybeIds,
};

const callPlan = v.object({
  id: text,
  seal: maybeText,
  needsApproval: maybeFlag,
  isRecall: maybeFlag,
});

const replyNode = v.object({
  ...inTree,
  ...promptChoice,
  kind: v.literal("reply"),
  /** All that was shown. */
  content: blocks,
  /** Positions in `content` that are never sent. */
  omit: v.optional(v.array(count)),
  /** The position in `content` from which text is sent without its citations. */
  uncitedFrom: v.optional(count),
  stopReason: maybeText,
  model: maybeText,
  /** Of the system prompt and the tools. A reply that no model wrote has none. */
  fingerprint: maybeText,
  /** Set by a route with a database on a reply that came from the browser. */
  edited: maybeFlag,
  route: v.optional(routeInfo),
  contextTokens: v.optional(count),
  usage: v.optional(usage),
  calls: v.optional(v.array(callPlan)),
  /** Under an output format: whether its text fits. */
  output: v.optional(v.picklist(["valid", "invalid"])),
  resume: maybeText,
  /** The sealed id of the container that the chat's code runs in. */
  container: maybeText,
  metadata: v.optional(v.unknown()),
  createdAt: v.optional(count),
});

const resultNode = v.object({
  ...inTree,
  kind: v.literal("result"),
  callId: text,
  content: resultContent,
  isError: maybeFlag,
  isUnknown: maybeFlag,
  denied: maybeFlag,
  cancelled: maybeFlag,
  data: v.optional(v.unknown()),
});

/** A sealed system message. It is stored with the reply that followed it. */
const operatorNode = v.object({ ...inTree, kind: v.literal("operator"), seal: text });

/** From here on, the branch has another system prompt or other tools. */
const setupNode = v.object({ ...inTree, kind: v.literal("setup") });

const summaryRange = v.object({
  /** The last node covered. */
  throughId: text,
  at: count,
  setup: maybeText,
  /** The summary folded in, and whether thinking from before that one survived its cut. */
  foldedId: maybeText,
  foldedKeepsThinking: maybeFlag,
  setAside: maybeIds,
  leftOutIds: promptChoice.leftOutIds,
});

const summary = v.object({
  ...stamp,
  kind: v.literal("summary"),
  seal: text,
  tokens: count,
  text: maybeText,
  /** What it covers. */
  ticket: summaryRange,
  fingerprint: maybeText,
  route: v.optional(routeInfo),
});

/** A request for a reply, recorded before it is sent. The reply will have the id `runId`. */
const replyRun = v.object({ ...inTree, ...promptChoice, kind: v.literal("run"), runId: text });

/** What the route's `retrieve` gave in one run. The target is the node that the run began at. */
const retrieved = v.object({
  ...aboutTarget,
  kind: v.literal("retrieved"),
  runId: text,
  seal: maybeText,
  tokens: count,
});

const patch = v.object({
  from: count,
  blocks,
  open: v.optional(v.object({ block, offset: count, text })),
  facts: v.object({}),
});

/** What a reply gained since its last draft. Drafts count for nothing once their run is over. */
const draft = v.object({
  ...stamp,
  kind: v.literal("draft"),
  runId: text,
  patch: v.custom<RunPatch>((value) => v.is(patch, value)),
});

/** A request for a summary of `range`: a step towards `goalId` on the branch that ends at `tipId`. */
const summaryRun = v.object({ id: text, tipId: text, goalId: text, range: summaryRange });

/** Recorded before that request is sent, so that a reloaded page can rejoin it. */
const compacting = v.object({
  ...stamp,
  kind: v.literal("compacting"),
  run: v.optional(summaryRun),
});

/** The newest says whether a switch of setup is still wanted. */
const setupSwitch = v.object({
  ...stamp,
  kind: v.literal("switch"),
  status: v.picklist(["pending", "failed", "ended"]),
  setup: maybeText,
});

const leftOutFile = v.object({
  /** Its position in the content of the message or the tool result. */
  blockIndex: count,
  /** A document's title. An image has none. */
  name: maybeText,
  /** What is wrong with it, in words. */
  cause: text,
});
export type LeftOutFile = v.InferOutput<typeof leftOutFile>;

export type LeftOutReason =
  | "too-large"
  | "refused"
  | "rejected"
  | "rejected-file"
  | "lost-seal"
  | "lost-citations"
  | "damaged-thinking"
  | "unfinished";

/** The target, a node or a summary, is no longer sent. */
const leftOut = v.object({
  ...aboutTarget,
  kind: v.literal("left-out"),
  reason: v.custom<LeftOutReason>((value) => typeof value === "string"),
  /** With `rejected-file`: those that are left out so far, where the API said which. */
  files: v.optional(v.array(leftOutFile)),
  /** What the model reads in place of a tool's result. Stored, as thinking is signed over it. */
  replacement: v.optional(v.object({ content: text, isError: maybeFlag })),
});

/** The API dropped the thinking block that the target names, as `messageId.blockIndex`. */
const dropped = v.object({
  ...aboutTarget,
  kind: v.literal("dropped"),
  reason: maybeText,
  cause: maybeText,
});

const queued = v.object({
  ...stamp,
  ...question.entries,
  kind: v.literal("queued"),
  messageId: text,
});

const metadata = v.object({
  ...aboutTarget,
  kind: v.literal("metadata"),
  value: v.optional(v.unknown()),
});

/**
 * A queued message was cancelled, a tool call was handed to its tool, the person turned to a
 * branch, or a run or a turn ended with no reply under its id.
 */
const mark = v.object({
  ...aboutTarget,
  kind: v.picklist(["unqueued", "started", "shown", "ended"]),
});

const billed = v.object({ ...stamp, kind: v.literal("billed"), usage });

export const recordSchema = v.variant("kind", [
  userNode,
  replyNode,
  replyRun,
  retrieved,
  draft,
  resultNode,
  operatorNode,
  setupNode,
  summary,
  compacting,
  setupSwitch,
  leftOut,
  dropped,
  queued,
  metadata,
  mark,
  billed,
]);

/** One entry of a chat's append-only log. Storage treats it as JSON with an `id`. */
export type ChatRecord = v.InferOutput<typeof recordSchema>;
export type Question = v.InferOutput<typeof question>;
export type SummaryRange = v.InferOutput<typeof summaryRange>;
export type SummaryRun = v.InferOutput<typeof summaryRun>;
export type Mark = v.InferOutput<typeof mark>;
