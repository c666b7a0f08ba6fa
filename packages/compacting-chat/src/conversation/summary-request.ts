import type { RunState } from "../protocol/run.ts";
import type { Log } from "./log.ts";
import { lastNodeOf } from "./prompt-messages.ts";
import { type Prompt, recordedPrompt } from "./prompt.ts";
import { type ChatRecord, FORMAT_VERSION, markOf, type SummaryRun } from "./records.ts";
import { billed } from "./run-records.ts";
import { usageOfRun } from "./usage.ts";

/** The prompt that a recorded request for a summary stands for. */
export function promptOfSummary(log: Log, { tipId, range }: SummaryRun): Prompt {
  const { foldedId, throughId, setAside = [] } = range;
  const prompt = recordedPrompt(log, tipId, foldedId, { setAside, beforeNewTurn: true });
  const depth = log.nodes.get(throughId)?.depth ?? -1;
  return { ...prompt, messages: prompt.messages.filter((each) => lastNodeOf(each).depth <= depth) };
}

/** A call that gives no summary is billed too. */
export function recordsOfSummary({ id, range }: SummaryRun, state: RunState): ChatRecord[] {
  const { final, accepted } = state;
  const stamp = { v: FORMAT_VERSION, at: range.at } as const;
  const sealed = final?.type === "end" ? final.summary : undefined;
  const { route, fingerprint } = accepted ?? {};
  const outcome: ChatRecord = sealed
    ? { ...sealed, ...stamp, kind: "summary", id, ticket: range, route, fingerprint }
    : { ...markOf("ended", id), ...stamp };
  return [...billed(id, range.at, usageOfRun(state)), outcome];
}
