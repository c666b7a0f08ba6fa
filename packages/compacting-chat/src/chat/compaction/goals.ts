import {
  allCuts,
  type Cut,
  cutAfterReplies,
  cutKeeping,
  cutsKeepingFiles,
  cutWithSmallTail,
  innerCuts,
  isDue,
  isWorthwhile,
} from "../../conversation/cut.ts";
import { lastNodeOf } from "../../conversation/prompt-messages.ts";
import { lastReply, type Prompt, promptForNextTurn } from "../../conversation/prompt.ts";
import { measure } from "../../conversation/size.ts";
import type { TreeNode } from "../../conversation/tree.ts";
import { type ChatData, limitsOf, routeOf, tipOf } from "../store/data.ts";

/** What a compaction sets out to summarise: the branch that ends at `tipId`, down to `goalId`. */
export interface Goal {
  tipId: string;
  goalId: string;
  /** Seals that are known not to open. */
  setAside: string[];
}

/** A seal that failed may open again. Only after this many replies is its summary bought anew. */
const REPLIES_BEFORE_REBUILD = 3;

/** For `compact()`: all but the last `keepTurns` turns. */
export function goalKeeping(data: ChatData, keepTurns: number): Goal | undefined {
  const prompt = promptForNextTurn(data.log, tipOf(data));
  const cuts = allCuts(prompt.messages, routeOf(data).hasOperator);
  return goalAt(data.tipId, prompt, cutKeeping(prompt.messages, cuts, keepTurns));
}

/** For a chat that has grown past its limits. `"not-worthwhile"` if it has, and no cut would help. */
export function goalBySize(data: ChatData, keepTurns: number): Goal | "not-worthwhile" | undefined {
  const prompt = promptForNextTurn(data.log, tipOf(data));
  const { messages } = prompt;
  const { setupTokens, hasOperator } = routeOf(data);
  const size = measure(prompt, setupTokens);
  const limits = limitsOf(data);
  // A reply from before the swap says nothing about the size after it.
  if (size.counted === 0 || prompt.needsOlder || !isDue(size, limits)) return undefined;
  if (maySealsReturn(tipOf(data))) return undefined;

  const cuts = cutsKeepingFiles(messages, allCuts(messages, hasOperator), keepTurns, size, limits);
  const cut = cutWithSmallTail(messages, cuts, keepTurns, size, limits);
  return isWorthwhile(cut, size, limits) ? goalAt(data.tipId, prompt, cut) : "not-worthwhile";
}

/** For a request at `tipId` that did not fit. */
export function goalToFit(
  data: ChatData,
  tipId: string,
  prompt: Prompt,
  keepTurns: number,
): Goal | undefined {
  const cuts = innerCuts(prompt.messages);
  const size = measure(prompt, routeOf(data).setupTokens);
  const cut = cutWithSmallTail(prompt.messages, cuts, keepTurns, size, limitsOf(data));
  return goalAt(tipId, prompt, cut || (cuts.at(-1) ?? 0));
}

/** For a switch of setup: every reply. */
export function goalOfEverything(data: ChatData): Goal | undefined {
  const prompt = promptForNextTurn(data.log, tipOf(data));
  return goalAt(data.tipId, prompt, cutAfterReplies(prompt.messages));
}

function goalAt(tipId: string | undefined, prompt: Prompt, cut: Cut): Goal | undefined {
  const last = prompt.messages[cut - 1];
  if (!last || tipId === undefined) return undefined;
  return { tipId, goalId: lastNodeOf(last).record.id, setAside: prompt.setAside };
}

function maySealsReturn(tip: TreeNode | undefined): boolean {
  let replies = 0;
  for (let reply = lastReply(tip); reply?.record.setAside; reply = lastReply(reply.parent)) {
    if (++replies === REPLIES_BEFORE_REBUILD) return false;
  }
  return replies > 0;
}
