import { replaceEqualDeep } from "@tanstack/react-query";
import { uncountedFileTokens } from "../../conversation/cut.ts";
import { cutOf } from "../../conversation/log.ts";
import type { Approval, QueuedMessage } from "../../conversation/message.ts";
import { lastReply, type Prompt, promptForNextTurn } from "../../conversation/prompt.ts";
import { questionOf } from "../../conversation/records.ts";
import { measure, type PromptSize } from "../../conversation/size.ts";
import { type OpenCall, openCalls } from "../../conversation/turn-state.ts";
import { textBlock } from "../../protocol/blocks.ts";
import { sumUsage } from "../../protocol/usage.ts";
import type {
  ChatState,
  ChatStatus,
  CompactionState,
  ContextState,
  HistoryItem,
  PendingSetup,
} from "../state.ts";
import { type ChatData, limitsOf, needOf, routeOf, setupOf, tipOf } from "./data.ts";
import { createMemo } from "./memo.ts";
import { createMessagesSelector, leavingQuestion } from "./select-messages.ts";
import type { Transcript } from "./transcript-cache.ts";

/** All of the store's state that is derived. */
export type View = Omit<ChatState, keyof ChatData | "messages" | "messageIds"> & Transcript;

type Details = Omit<View, keyof Transcript | "status" | "error">;

/** A field that looks as it did keeps its identity, so that components which read it do not render. */
export function createSelector(): (data: ChatData) => View {
  const selectMessages = createMessagesSelector();
  const memoPrompt = createMemo<{ prompt: Prompt; size: PromptSize }>();
  const memoCalls = createMemo<OpenCall[]>();
  const memoDetails = createMemo<Details>();
  let details: Details | undefined;

  return (data) => {
    const { log, phase, turnError, inputError } = data;
    const tip = tipOf(data);
    const { setupTokens } = routeOf(data);
    const { prompt, size } = memoPrompt([tip, log.summaries, log.leftOuts, setupTokens], () => {
      const next = promptForNextTurn(log, tip);
      return { prompt: next, size: measure(next, setupTokens) };
    });
    const calls = memoCalls([log, tip], () => openCalls(log, tip));

    // Everything but `runs`, so that streaming text costs none of this.
    const { settings, unsent, decisions, compacting, compactionError, route, learned } = data;
    const deps = [log, tip, settings, phase, unsent, decisions, compacting, compactionError];
    details = memoDetails([...deps, route, learned], () =>
      replaceEqualDeep(details, detailsOf(data, prompt, size, calls)),
    );

    const view = selectMessages(data, calls, cutOf(log, prompt.summary)?.depth ?? -1);
    // A refused action must not hide a turn's retry.
    const error = turnError?.retryable ? turnError : (inputError ?? turnError);
    return { ...details, ...view, error, status: statusOf(data, view, error !== undefined) };
  };
}

function detailsOf(data: ChatData, prompt: Prompt, size: PromptSize, calls: OpenCall[]): Details {
  const { log, settings, olderUsage } = data;
  const waitingFor = (need: string): Approval[] =>
    calls
      .filter((call) => needOf(data, call) === need)
      .map(({ id, messageId, use: { name, input } }) => ({ id, messageId, name, input }));
  return {
    id: settings.id,
    scope: settings.scope,
    hasOlder: log.isPartial,
    compaction: compactionOf(data, prompt),
    context: contextOf(data, prompt, size),
    usage: olderUsage ? sumUsage([log.usage, olderUsage]) : log.usage,
    queue: waitingMessages(data).slice(leavingQuestion(data) ? 1 : 0),
    approvals: waitingFor("needs-approval"),
    inputRequests: waitingFor("needs-input"),
    setup: setupOf(data),
    pendingSetup: pendingSetupOf(data),
  };
}

/** Every message that has yet to be asked, in order. */
export function waitingMessages({ log, unsent }: ChatData): QueuedMessage[] {
  return [...log.queue.map((each) => ({ id: each.messageId, ...questionOf(each) })), ...unsent];
}

function statusOf({ phase }: ChatData, { messageList }: Transcript, hasError: boolean): ChatStatus {
  if (phase === "idle") return hasError ? "error" : "ready";
  return phase === "streaming" || messageList.at(-1)?.isStreaming ? "streaming" : "submitted";
}

function compactionOf(data: ChatData, { summary }: Prompt): CompactionState {
  const { log, compacting, compactionError } = data;
  return {
    status: compacting ? "running" : compactionError ? "failed" : "idle",
    throughId: cutOf(log, summary)?.messageId,
    summary: summary?.text,
    pendingThroughId: compacting?.throughId,
    isBlocking: compacting?.isBlocking,
    error: compactionError,
  };
}

function contextOf(data: ChatData, prompt: Prompt, size: PromptSize): ContextState {
  const limits = limitsOf(data);
  const { atTokens } = limits;
  if (prompt.needsOlder) {
    const tokens = lastReply(tipOf(data))?.record.contextTokens ?? size.tokens;
    return { tokens, atTokens, isEstimate: true };
  }
  const fileTokens = uncountedFileTokens(size, limits);
  return {
    tokens: size.tokens - fileTokens,
    fileTokens: fileTokens > 0 ? fileTokens : undefined,
    atTokens,
    isEstimate: size.counted === 0,
  };
}

function pendingSetupOf({ log: { setupSwitch }, phase }: ChatData): PendingSetup | undefined {
  if (!setupSwitch || setupSwitch.status === "ended") return undefined;
  const name = setupSwitch.setup;
  if (setupSwitch.status === "failed") return { name, status: "failed" };
  return { name, status: phase === "switching" ? "running" : "waiting" };
}

export function historyOf(data: ChatData): HistoryItem[] {
  const prompt = promptForNextTurn(data.log, tipOf(data));
  const { sizes } = measure(prompt, routeOf(data).setupTokens);
  const items = prompt.messages.map(({ role, content, nodes }, index) => ({
    role,
    content,
    messageId: nodes[0].messageId,
    tokens: Math.round(sizes[index]!.tokens),
  }));
  if (!prompt.summary) return items;
  const { text, tokens } = prompt.summary;
  const messageId = cutOf(data.log, prompt.summary)?.messageId;
  return [{ role: "summary", content: text ? [textBlock(text)] : [], messageId, tokens }, ...items];
}
