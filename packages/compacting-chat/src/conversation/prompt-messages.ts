import type { BetaToolUseBlock } from "@anthropic-ai/sdk/resources/beta/messages/messages";
import { hasCitations, isFile, isThinking, isToolCall, textBlock } from "../protocol/blocks.ts";
import type { Block, ToolOutcome } from "../protocol/wire.ts";
import { type Log, retrievedIn } from "./log.ts";
import {
  factId,
  type LeftOutReason,
  type RecordOf,
  type ReplyNode,
  type ResultNode,
  type Retrieval,
  type UserNode,
} from "./records.ts";
import { sentContent, withoutOpenServerCalls, withoutOrphans } from "./reply.ts";
import { wasDroppedForGood } from "./thinking.ts";
import { isQuestion, splitIntoTurns, type TreeNode } from "./tree.ts";

/** One message as the API sees it. */
export interface PromptMessage {
  role: "user" | "assistant" | "operator";
  content: Block[];
  /** One node, or each of a round's tool results in the order of `content`. */
  nodes: [TreeNode, ...TreeNode[]];
  /** What came before this reply has changed since, so its thinking and its size are void. */
  isStale?: boolean;
  /** What the route adds to this question. */
  retrieval?: Retrieval;
}

export interface PromptRules {
  isStale: (reply: TreeNode<ReplyNode>) => boolean;
  /** Operator messages, and questions with a retrieval, whose seals did not open. */
  setAside: string[];
  /** The run whose retrieval goes with the last question, if no reply has settled that. */
  retrievedBy?: string;
  /** Gives the messages as they will be sent once a new question follows them. */
  beforeNewTurn: boolean;
}

/** One model call of a turn: the instruction before it, its reply, and the results of its calls. */
interface Step {
  operator: TreeNode | undefined;
  reply: TreeNode<ReplyNode>;
  /** What is sent of the reply. */
  content: Block[];
  results: TreeNode<ResultNode>[];
}

const LEFT_OUT = "[This content was left out of the conversation.]";
const PARTLY_LEFT_OUT: LeftOutReason[] = ["rejected-file", "damaged-thinking", "lost-citations"];

/** The messages that these nodes of a branch send. */
export function promptMessages(log: Log, nodes: TreeNode[], rules: PromptRules): PromptMessage[] {
  const turns = splitIntoTurns(nodes);
  const all = turns.flatMap((turn, index) => {
    const isLast = index === turns.length - 1;
    const sent = stepsOf(turn).filter(({ reply }) => isSent(reply.record, reasonFor(log, reply)));
    const steps = withoutDeadServerCalls(log, sent, !isLast || rules.beforeNewTurn);
    const { retrievedBy } = firstReplyOf(turn) ?? (isLast ? rules : {});
    const isSetAside = rules.setAside.includes(turn[0]!.record.id);
    const retrieval = isSetAside ? undefined : retrievedIn(log, retrievedBy);
    const messages = [
      ...questionMessage(log, turn[0]!, sent.length > 0, retrieval),
      ...steps.flatMap((step) => [
        ...operatorMessage(log, step, rules.setAside),
        ...replyMessage(log, step, rules.isStale(step.reply)),
        ...resultsMessage(log, step, !isLast || step !== steps.at(-1)),
      ]),
    ];
    // The API refuses a system message that no reply follows.
    return messages.slice(0, messages.findLastIndex(({ role }) => role !== "operator") + 1);
  });
  // Nor does it take one with no question before it, as when storage has lost that record.
  const followsCut = nodes[0]?.parent !== undefined;
  return all.filter(
    ({ role }, index) =>
      role !== "operator" || (index === 0 ? followsCut : all[index - 1]!.role !== "assistant"),
  );
}

function firstReplyOf(turn: TreeNode[]): ReplyNode | undefined {
  return turn.map(({ record }) => record).find((record) => record.kind === "reply");
}

function stepsOf(turn: TreeNode[]): Step[] {
  const steps: Step[] = [];
  for (const [index, node] of turn.entries()) {
    const { record } = node;
    if (record.kind === "result") steps.at(-1)?.results.push(node as TreeNode<ResultNode>);
    if (record.kind !== "reply") continue;
    const before = turn[index - 1];
    steps.push({
      operator: before?.record.kind === "operator" ? before : undefined,
      reply: node as TreeNode<ReplyNode>,
      content: sentContent(record),
      results: [],
    });
  }
  return steps;
}

/** The API runs any server call left open. None may be once its turn is over or its seal is lost. */
function withoutDeadServerCalls(log: Log, steps: Step[], isTurnOver: boolean): Step[] {
  let contents = steps.map(({ content }) => content);
  for (const [index, { reply }] of steps.entries()) {
    if (reasonFor(log, reply) !== "lost-seal") continue;
    const end = index + 1;
    contents = [...withoutOpenServerCalls(contents.slice(0, end)), ...contents.slice(end)];
  }
  if (isTurnOver) contents = withoutOpenServerCalls(contents);
  return withoutOrphans(contents).map((content, index) => ({ ...steps[index]!, content }));
}

function questionMessage(
  log: Log,
  node: TreeNode,
  isAnswered: boolean,
  retrieval: Retrieval | undefined,
): PromptMessage[] {
  if (!isQuestion(node)) return [];
  const reason = reasonFor(log, node);
  // A reply needs a message to answer, even when its own was left out.
  if (isWhollyLeftOut(reason)) {
    return isAnswered ? [{ role: "user", content: [textBlock(LEFT_OUT)], nodes: [node] }] : [];
  }
  const { content, hiddenContext } = node.record as UserNode;
  const leftOut = log.leftOut.get(node.record.id);
  const said = leftOut ? withoutFiles(content, leftOut) : content;
  const context = hiddenContext ? [textBlock(hiddenContext)] : [];
  return [{ role: "user", content: [...context, ...said], nodes: [node], retrieval }];
}

function operatorMessage(log: Log, { operator }: Step, setAside: string[]): PromptMessage[] {
  if (!operator || reasonFor(log, operator) || setAside.includes(operator.record.id)) return [];
  return [{ role: "operator", content: [], nodes: [operator] }];
}

function replyMessage(log: Log, { reply, content }: Step, isStale: boolean): PromptMessage[] {
  const hasLostCitations = log.records.has(factId("lost-citations", reply.record.id));
  const uncitedFrom = hasLostCitations ? 0 : reply.record.uncitedFrom;
  const uncited = new Set(uncitedFrom === undefined ? [] : reply.record.content.slice(uncitedFrom));
  const sent = content
    .map((block) => (uncited.has(block) ? withoutCitations(block) : block))
    .filter(
      (block) => !isThinking(block) || (!isStale && !wasDroppedForGood(log, reply.record, block)),
    );
  return sent.length > 0 ? [{ role: "assistant", content: sent, nodes: [reply], isStale }] : [];
}

function withoutCitations(block: Block): Block {
  return block.type === "text" && hasCitations(block) ? textBlock(block.text) : block;
}

/** The turn runner answers every call. Imported and damaged chats may lack a result. */
function resultsMessage(log: Log, step: Step, isRoundOver: boolean): PromptMessage[] {
  const calls = new Map(step.content.filter(isToolCall).map((call) => [call.id, call]));
  const unanswered = new Map(calls);
  const results = step.results.filter(({ record }) => unanswered.delete(record.callId));
  const missing = isRoundOver ? [...unanswered.values()] : [];
  if (results.length + missing.length === 0) return [];

  const content = [
    ...results.map(({ record }) =>
      resultBlock(calls.get(record.callId)!, sentOutcome(log, record)),
    ),
    ...missing.map((call) =>
      resultBlock(call, { content: "No result was recorded.", isError: true }),
    ),
  ];
  const nodes = [...results, ...missing.map(() => results.at(-1) ?? step.reply)];
  return [{ role: "user", content, nodes: nodes as PromptMessage["nodes"] }];
}

function sentOutcome(log: Log, result: ResultNode): ToolOutcome {
  const leftOut = log.leftOut.get(result.id);
  if (!leftOut) return result;
  if (leftOut.replacement) return leftOut.replacement;
  const { content, isError } = result;
  if (isWhollyLeftOut(leftOut.reason) || typeof content === "string") {
    // A stored record with no replacement was sent like this, and later thinking is bound to it.
    return { content: `${LEFT_OUT} Reason: ${leftOut.reason}.`, isError: true };
  }
  return { content: withoutFiles(content as Block[], leftOut) as typeof content, isError };
}

// The same block for the same result, since sizes are cached by block.
const resultBlocks = new WeakMap<ToolOutcome, Block>();

function resultBlock(call: BetaToolUseBlock, outcome: ToolOutcome): Block {
  const block: Block = resultBlocks.get(outcome) ?? {
    type: "tool_result",
    tool_use_id: call.id,
    ...(call.toolset_name && { toolset_name: call.toolset_name }),
    content: outcome.content,
    ...(outcome.isError && { is_error: true }),
  };
  resultBlocks.set(outcome, block);
  return block;
}

function withoutFiles(content: Block[], leftOut: RecordOf<"left-out">): Block[] {
  return content.map((block, index) =>
    isLeftOutFile(leftOut, block, index) ? textBlock(LEFT_OUT) : block,
  );
}

/** A record that names no files is about all of them. */
export function isLeftOutFile(
  { files }: RecordOf<"left-out">,
  block: Block,
  index: number,
): boolean {
  return files?.some(({ blockIndex }) => blockIndex === index) ?? isFile(block);
}

export function reasonFor(log: Log, { record }: TreeNode): LeftOutReason | undefined {
  return log.leftOut.get(record.id)?.reason;
}

/** Calls that have run outlive a lost seal. Without their results the model would repeat them. */
export function isSent(reply: ReplyNode, reason: LeftOutReason | undefined): boolean {
  const content = sentContent(reply);
  if (reason === "lost-seal") return content.some(isToolCall);
  return !isWhollyLeftOut(reason) && content.length > 0;
}

export function isWhollyLeftOut(reason: LeftOutReason | undefined): boolean {
  return reason !== undefined && !PARTLY_LEFT_OUT.includes(reason);
}

export function replyOf({ role, nodes: [{ record }] }: PromptMessage): ReplyNode | undefined {
  return role === "assistant" && record.kind === "reply" ? record : undefined;
}

export function isToolResults({ content }: PromptMessage): boolean {
  return content[0]?.type === "tool_result";
}

export function startsTurn(message: PromptMessage): boolean {
  return message.role === "user" && !isToolResults(message);
}

export function lastNodeOf({ nodes }: PromptMessage): TreeNode {
  return nodes.at(-1)!;
}
