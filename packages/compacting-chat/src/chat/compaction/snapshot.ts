import { nanoid } from "nanoid";
import { cutsUpTo, stepWithin } from "../../conversation/cut.ts";
import { type Log, nextTime, openSummaryRun } from "../../conversation/log.ts";
import { lastNodeOf } from "../../conversation/prompt-messages.ts";
import type { Prompt } from "../../conversation/prompt.ts";
import type { SummaryRun } from "../../conversation/records.ts";
import { measure, totalOf } from "../../conversation/size.ts";
import { promptOfSummary } from "../../conversation/summary-request.ts";
import { leftOutIdsOf } from "../../conversation/thinking.ts";
import { type ChatData, limitsOf, routeOf } from "../store/data.ts";
import type { Goal } from "./goals.ts";

/** One request's worth of a goal. */
export interface Snapshot {
  run: SummaryRun;
  /** The summary to fold in, and the messages of the range. */
  prompt: Prompt;
  throughMessageId: string | undefined;
  /** The size of its messages. */
  tokens?: number;
  /** Whether a shorter range is possible. */
  isDivisible?: boolean;
  /** Its run was started earlier, by a page that was reloaded or by another device. */
  isStarted?: boolean;
}

/** The snapshot whose summary was asked for and has not come, if there is one. */
export function startedSnapshot(log: Log): Snapshot | undefined {
  const run = openSummaryRun(log);
  if (!run) return undefined;
  const throughMessageId = log.nodes.get(run.range.throughId)?.messageId;
  return { run, prompt: promptOfSummary(log, run), throughMessageId, isStarted: true };
}

/** As much of the prompt, up to the goal, as one request can hold and `most` allows. */
export function nextSnapshot(
  data: ChatData,
  prompt: Prompt,
  goal: Goal,
  most: { messages: number; tokens: number },
): Snapshot | undefined {
  const { log } = data;
  const goalDepth = log.nodes.get(goal.goalId)?.depth ?? -1;
  const end = prompt.messages.findLastIndex((each) => lastNodeOf(each).depth <= goalDepth) + 1;
  const cuts = cutsUpTo(prompt.messages, end);
  if (cuts.length === 0) return undefined;

  const size = measure(prompt, routeOf(data).setupTokens);
  const allowed = cuts.filter((cut, index) => cut <= most.messages || index === 0);
  const cut = stepWithin(allowed, size, limitsOf(data), most.tokens);
  const messages = prompt.messages.slice(0, cut);
  const last = lastNodeOf(messages.at(-1)!);
  const range = {
    throughId: last.record.id,
    at: nextTime(log),
    setup: log.nodes.get(goal.tipId)?.record.setup,
    foldedId: prompt.summary?.id,
    foldedKeepsThinking: prompt.keepsThinking,
    setAside: prompt.setAside.length > 0 ? prompt.setAside : undefined,
    leftOutIds: leftOutIdsOf(log, last, prompt.summary?.id),
  };
  return {
    run: { id: nanoid(), tipId: goal.tipId, goalId: goal.goalId, range },
    prompt: { ...prompt, messages },
    throughMessageId: last.messageId,
    tokens: totalOf(size.sizes.slice(0, cut)).tokens,
    isDivisible: cut > cuts[0]!,
  };
}
