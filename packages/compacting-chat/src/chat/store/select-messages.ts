import { followersOf, metadataOf } from "../../conversation/log.ts";
import type { ChatMessage, QueuedMessage, ToolCallState } from "../../conversation/message.ts";
import type { ReplyRun } from "../../conversation/records.ts";
import { serverOutcomes, type ToolCall, toolCallsOf } from "../../conversation/tool-status.ts";
import type { OpenCall } from "../../conversation/turn-state.ts";
import { isToolCall } from "../../protocol/blocks.ts";
import { NEW_RUN, openBlock, type RunState } from "../../protocol/run.ts";
import { type ChatData, needOf, runAtTip, tipOf } from "./data.ts";
import { List } from "./list.ts";
import { createMemo } from "./memo.ts";
import { createTranscriptCache, type Transcript } from "./transcript-cache.ts";

type SelectMessages = (data: ChatData, calls: OpenCall[], coveredDepth: number) => Transcript;

/** The transcript, and after it the reply that is streaming or the question that is leaving. */
export function createMessagesSelector(): SelectMessages {
  const updateTranscript = createTranscriptCache();
  const memoTranscript = createMemo<Transcript>();
  const memoSiblings = createMemo<string[]>();
  const memoView = createMemo<Transcript>();
  let idList = new List<string>();

  return (data, calls, coveredDepth) => {
    const { log, runs, decisions, settings } = data;
    const tip = tipOf(data);
    const isBusy = data.phase !== "idle";
    const run = runAtTip(data);
    const state = (run && runStateOf(data, run)) ?? NEW_RUN;
    const question = leavingQuestion(data);

    const progress = calls.length > 0 && runs;
    const deps = [log, tip, coveredDepth, isBusy, decisions, settings, progress, state.blocks];
    const transcript = memoTranscript(deps, () =>
      updateTranscript(log, tip, coveredDepth, {
        streamed: state.blocks,
        stateOfOpen: (call) => stateOfOpenCall(data, calls, call),
      }),
    );

    const id = run?.runId ?? question?.id;
    const followers = followersOf(log, tip);
    const siblingIds = memoSiblings([followers.join(), id], () => [
      ...new Set([...followers, id!]),
    ]);
    const metadata = id && metadataOf(log, { id, metadata: question?.metadata });
    return memoView(
      [transcript.messageList, state, question, siblingIds, run && isBusy, metadata],
      () => {
        const unsaved = run
          ? draftMessage(run, state, siblingIds, isBusy)
          : questionMessage(question, siblingIds);
        const extra = unsaved.map((message) => ({ ...message, metadata }));
        const messageList = appended(transcript.messageList, extra);
        const ids = appended(
          transcript.idList,
          extra.map((message) => message.id),
        );
        // A reply that enters the log changes no id, and a list of ids must not render for it.
        if (ids.differences(idList).length > 0) idList = ids;
        return { messageList, idList };
      },
    );
  };
}

/** What this page has read of a reply, or else what the page that reads it has saved. */
export function runStateOf({ runs, log }: ChatData, { runId }: ReplyRun): RunState | undefined {
  return runs[runId] ?? log.drafts.get(runId);
}

/** A send shows at once, although it may have to follow what catching up brings. */
export function leavingQuestion(data: ChatData): QueuedMessage | undefined {
  const { log, unsent } = data;
  return log.queue.length === 0 && !runAtTip(data) ? unsent[0] : undefined;
}

function stateOfOpenCall(data: ChatData, calls: OpenCall[], block: ToolCall): ToolCallState {
  const isBusy = data.phase !== "idle";
  if (!isToolCall(block)) {
    // Anthropic's own tools go on with the turn's next request.
    if (calls.length > 0) return { status: "pending" };
    return { status: isBusy ? "running" : "cancelled" };
  }
  const call = calls.find(({ id }) => id === block.id);
  if (!call) return { status: "cancelled" };
  if (!call.isStarted) return { status: needOf(data, call) ?? "pending" };
  return isBusy
    ? { status: "running", progress: data.runs[call.id]?.progress }
    : { status: "unknown" };
}

function draftMessage(
  { runId, at }: ReplyRun,
  state: RunState,
  siblingIds: string[],
  isStreaming: boolean,
): ChatMessage[] {
  const open = openBlock(state);
  const content = open ? [...state.blocks, open] : state.blocks;
  if (content.length === 0) return [];
  const toolCalls = toolCallsOf(content, new Map(serverOutcomes(state.blocks)), (call) => {
    if (!isStreaming) return { status: "pending" };
    if (call === open) return { status: "streaming" };
    return { status: isToolCall(call) ? "pending" : "running" };
  });
  const ending = isStreaming ? { isStreaming } : { stopReason: "error" };
  const model = state.accepted?.model;
  const message = { id: runId, content, siblingIds, createdAt: at, model, toolCalls, ...ending };
  return [{ ...message, role: "assistant", output: isStreaming ? state.output : undefined }];
}

function questionMessage(question: QueuedMessage | undefined, siblingIds: string[]): ChatMessage[] {
  if (!question) return [];
  return [{ id: question.id, role: "user", content: question.content, siblingIds }];
}

function appended<T>(list: List<T>, items: T[]): List<T> {
  const { length } = list;
  return list.with(
    length + items.length,
    items.map((item, index) => [length + index, item]),
  );
}
