import { isFile, isThinking, isToolCall, openServerCalls, textBlock } from "../protocol/blocks.ts";
import type { Block, ToolOutcome } from "../protocol/wire.ts";
import type { Log } from "./log.ts";
import type { LeftOutReason, ReplyNode, ResultNode, UserNode } from "./records.ts";
import { sentContent, withoutOpenServerCalls } from "./reply.ts";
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
}

export interface PromptRules {
  isStale: (reply: TreeNode<ReplyNode>) => boolean;
  /** Operator messages whose seals did not open. */
  setAside: string[];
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

export const LEFT_OUT = "[This content was left out of the conversation.]";

/** The messages that these nodes of a branch send. */
export function promptMessages(log: Log, nodes: TreeNode[], rules: PromptRules): PromptMessage[] {
  const turns = splitIntoTurns(nodes);
  return turns.flatMap((turn, index) => {
    const isLast = index === turns.length - 1;
    const sent = withoutLeftOutReplies(log, stepsOf(turn));
    const steps = withoutDeadServerCalls(log, sent, !isLast || rules.beforeNewTurn);
    const messages = [
      ...questionMessage(log, turn[0]!, sent.length > 0),
      ...steps.flatMap((step) => [
        ...operatorMessage(log, step, rules.setAside),
        ...replyMessage(log, step, rules.isStale(step.reply)),
        ...resultsMessage(log, step, !isLast || step !== steps.at(-1)),
      ]),
    ];
    // The API refuses a system message that no reply follows.
    return messages.slice(0, messages.findLastIndex(({ role }) => role !== "operator") + 1);
  });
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

/** A reply that is left out takes along the results that later replies hold for its server calls. */
function withoutLeftOutReplies(log: Log, steps: Step[]): Step[] {
  const lostCalls = new Set<string>();
  return steps.flatMap((step) => {
    const { record } = step.reply;
    if (!isSent(record, reasonFor(log, step.reply))) {
      for (const { id } of openServerCalls(record.content)) lostCalls.add(id);
      return [];
    }
    const content = step.content.filter(
      (block) => !("tool_use_id" in block && lostCalls.has(block.tool_use_id)),
    );
    return content.every(isThinking) ? [] : [{ ...step, content }];
  });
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
  return steps.map((step, index) => ({ ...step, content: contents[index]! }));
}

function questionMessage(log: Log, node: TreeNode, isAnswered: boolean): PromptMessage[] {
  if (!isQuestion(node)) return [];
  const reason = reasonFor(log, node);
  // A reply needs a message to answer, even when its own was left out.
  if (isWhollyLeftOut(reason)) {
    return isAnswered ? [{ role: "user", content: [textBlock(LEFT_OUT)], nodes: [node] }] : [];
  }
  const { content, hiddenContext } = node.record as UserNode;
  const said = reason ? withoutFiles(content) : content;
  const context = hiddenContext ? [textBlock(hiddenContext)] : [];
  return [{ role: "user", content: [...context, ...said], nodes: [node] }];
}

function operatorMessage(log: Log, { operator }: Step, setAside: string[]): PromptMessage[] {
  if (!operator || reasonFor(log, operator) || setAside.includes(operator.record.id)) return [];
  return [{ role: "operator", content: [], nodes: [operator] }];
}

function replyMessage(log: Log, { reply, content }: Step, isStale: boolean): PromptMessage[] {
  const sent = content.filter(
    (block) => !isThinking(block) || (!isStale && !wasDroppedForGood(log, reply.record, block)),
  );
  return sent.length > 0 ? [{ role: "assistant", content: sent, nodes: [reply], isStale }] : [];
}

/** The turn runner answers every call. Imported and damaged chats may lack a result. */
function resultsMessage(log: Log, step: Step, isRoundOver: boolean): PromptMessage[] {
  const unanswered = new Set(step.content.filter(isToolCall).map(({ id }) => id));
  const results = step.results.filter(({ record }) => unanswered.delete(record.callId));
  const missing = isRoundOver ? [...unanswered] : [];
  if (results.length + missing.length === 0) return [];

  const content = [
    ...results.map(({ record }) => resultBlock(record.callId, sentOutcome(log, record))),
    ...missing.map((id) => resultBlock(id, { content: "No result was recorded.", isError: true })),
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
  return { content: withoutFiles(content as Block[]) as typeof content, isError };
}

// The same block for the same result, since sizes are cached by block.
const resultBlocks = new WeakMap<ToolOutcome, Block>();

function resultBlock(callId: string, outcome: ToolOutcome): Block {
  const block: Block = resultBlocks.get(outcome) ?? {
    type: "tool_result",
    tool_use_id: callId,
    content: outcome.content,
    ...(outcome.isError && { is_error: true }),
  };
  resultBlocks.set(outcome, block);
  return block;
}

function withoutFiles(content: Block[]): Block[] {
  return content.map((block) => (isFile(block) ? textBlock(LEFT_OUT) : block));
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
  return reason !== undefined && reason !== "rejected-file" && reason !== "damaged-thinking";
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
