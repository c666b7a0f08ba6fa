import { cutOf, type Log, summaryById } from "./log.ts";
import { type PromptMessage, promptMessages, replyOf } from "./prompt-messages.ts";
import type { ReplyNode, ReplyRun, Summary } from "./records.ts";
import { changesOnBranch, isStale, thinkingHoldsUnder } from "./thinking.ts";
import { ancestorAt, findUp, isOnBranch, isQuestion, nodesBelow, type TreeNode } from "./tree.ts";

/**
 * What a request carries: the summary in use, then every message after its cut. It is derived from
 * the log each time, which is why a swap cannot lose a turn.
 */
export interface Prompt {
  summary?: Summary;
  messages: PromptMessage[];
  /** Whether thinking from before the summary is valid after it, on this branch. */
  keepsThinking?: boolean;
  /** The ids of summaries, instructions and retrievals that it goes without, because their seals did not open. */
  setAside: string[];
  /** It begins in records that are not loaded, and must not be sent. */
  needsOlder?: boolean;
}

interface Branch {
  tip: TreeNode;
  setAside: string[];
  beforeNewTurn: boolean;
  retrievedBy?: string;
}

/** The prompt that asks for a reply at this tip. */
export function promptForReply(log: Log, tip: TreeNode, setAside: string[] = []): Prompt {
  const retrievedBy = log.retrievals.get(findUp(tip, isQuestion)?.record.id ?? "")?.runId;
  return choosePrompt(log, { tip, setAside, beforeNewTurn: false, retrievedBy });
}

/** The prompt that a new question would follow. Its summary may cover all of the branch. */
export function promptForNextTurn(
  log: Log,
  tip: TreeNode | undefined,
  setAside = setAsideLast(tip),
): Prompt {
  if (!tip) return { messages: [], setAside };
  return choosePrompt(log, { tip, setAside, beforeNewTurn: true });
}

/** The prompt that a recorded request for a reply stands for. */
export function promptOfRun(log: Log, run: ReplyRun): Prompt {
  const { parentId, summaryId, setAside = [], retrievedBy } = run;
  return recordedPrompt(log, parentId, summaryId, { setAside, beforeNewTurn: false, retrievedBy });
}

/** Uses the deepest summary that fits the branch, and else the plain messages. */
function choosePrompt(log: Log, branch: Branch): Prompt {
  const candidates = log.summaries
    .filter(({ id }) => !log.leftOut.has(id) && !branch.setAside.includes(id))
    .map((summary) => ({ summary, cut: cutOf(log, summary) }))
    .sort((a, b) => (b.cut?.depth ?? -1) - (a.cut?.depth ?? -1) || b.summary.at - a.summary.at);

  for (const { summary, cut } of candidates) {
    if (!cut || !isOnBranch(cut, branch.tip)) continue;
    const prompt = promptAfter(log, branch, summary, cut);
    if (fits(log, prompt, summary, branch.beforeNewTurn)) return prompt;
  }
  return plainPrompt(log, branch);
}

/** A summary fits if the API takes what follows it, and it costs no reply its thinking. */
function fits(log: Log, prompt: Prompt, summary: Summary, mayStandAlone: boolean): boolean {
  const [next] = prompt.messages;
  if (!next) return mayStandAlone;
  const holds = thinkingHoldsUnder(log, summary, prompt.keepsThinking === true);
  return (
    next.role !== "operator" &&
    prompt.messages.every((message) => {
      const reply = replyOf(message);
      return !reply || message.isStale || holds(reply);
    })
  );
}

function promptAfter(log: Log, branch: Branch, summary: Summary, cut: TreeNode): Prompt {
  const { tip, setAside } = branch;
  const changedSince = changesOnBranch(log, tip);
  // A reply from before the summary now follows what the summary's own request carried.
  const setAsideFor = ({ summaryId }: ReplyNode): string[] =>
    summaryId === summary.id ? setAside : [...setAside, ...(summary.ticket.setAside ?? [])];
  const messages = promptMessages(log, nodesBelow(cut.depth, tip), {
    ...branch,
    isStale: (reply) =>
      isStale(log, reply, { tip, changedSince, setAside: setAsideFor(reply.record) }),
  });
  const { ticket } = summary;
  const keepsThinking =
    isCleanCut(cut, messages[0]) &&
    !changedSince({ ...ticket, summaryId: ticket.foldedId }, cut.depth);
  return { summary, messages, keepsThinking, setAside };
}

function plainPrompt(log: Log, branch: Branch): Prompt {
  const { tip, setAside } = branch;
  const changedSince = changesOnBranch(log, tip);
  const messages = promptMessages(log, nodesBelow(-1, tip), {
    ...branch,
    isStale: (reply) =>
      reply.record.summaryId !== undefined || isStale(log, reply, { tip, changedSince, setAside }),
  });
  return { messages, setAside, needsOlder: hasOlder(log, tip) };
}

export function recordedPrompt(
  log: Log,
  tipId: string | undefined,
  summaryId: string | undefined,
  rest: Omit<Branch, "tip">,
): Prompt {
  const tip = log.nodes.get(tipId ?? "");
  const summary = summaryById(log, summaryId);
  const cut = cutOf(log, summary);
  if (tip && summaryId === undefined) return plainPrompt(log, { ...rest, tip });
  if (tip && summary && cut && isOnBranch(cut, tip)) {
    return promptAfter(log, { ...rest, tip }, summary, cut);
  }
  return { messages: [], setAside: rest.setAside, needsOlder: true };
}

/** Whether this branch begins in records that are not loaded. */
export function hasOlder(log: Log, tip: TreeNode | undefined): boolean {
  return log.isPartial && (!tip || ancestorAt(tip, 0)!.record.parentId !== undefined);
}

/** Whether a turn that goes on from this node, or from beside it, needs records that are not loaded. */
export function needsOlderAt(log: Log, id: string | undefined): boolean {
  const node = log.nodes.get(id ?? "");
  if (!hasOlder(log, node)) return false;
  // An alternative to a reply may follow its grandparent.
  return !node || node.depth < 2 || promptForReply(log, node).needsOlder === true;
}

export function lastReply(tip: TreeNode | undefined): TreeNode<ReplyNode> | undefined {
  return findUp(tip, ({ record }) => record.kind === "reply") as TreeNode<ReplyNode> | undefined;
}

/** The best guess at which seals the next request will find closed. */
function setAsideLast(tip: TreeNode | undefined): string[] {
  return lastReply(tip)?.record.setAside ?? [];
}

/** Whether the messages that a summary covers end at its cut, as they did for the replies after it. */
function isCleanCut(cut: TreeNode, next: PromptMessage | undefined): boolean {
  const { kind } = cut.record;
  // An instruction is sent only with its own reply, which may have been left out since.
  if (kind === "operator") return next?.nodes[0].parent === cut;
  return next?.role !== (kind === "reply" ? "assistant" : "user");
}
