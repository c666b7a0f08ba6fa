import { nanoid } from "nanoid";
import { isLeftOutFile } from "../../conversation/prompt-messages.ts";
import { hasMark, metadataOf } from "../../conversation/log.ts";
import {
  nameOf,
  type Question,
  type ReplyNode,
  type UserNode,
} from "../../conversation/records.ts";
import { CANCELLED, denial } from "../../conversation/tool-results.ts";
import { findUp, isQuestion } from "../../conversation/tree.ts";
import { ChatError } from "../../protocol/errors.ts";
import type { ChatContext } from "../context.ts";
import { applyEdit, copyOf, type Input, isUnchanged, parseInput, withFiles } from "../input.ts";
import type { ChatActions } from "../state.ts";
import { tipOf } from "../store/data.ts";
import { waitingMessages } from "../store/selectors.ts";
import type { State, Store } from "../store/store.ts";
import { until } from "../store/until.ts";
import type { TurnRunner } from "../turn/runner.ts";
import { dropFailedSwitch, pendingSwitch } from "./setup.ts";

export interface MessageActions extends Pick<
  ChatActions,
  "sendMessage" | "edit" | "cancelQueued" | "setMetadata"
> {
  isReadingFiles: () => boolean;
  /** Lets later sends pass those whose files are still being read. */
  stopWaitingForFiles: () => void;
  /** Forgets the sends whose files are still being read. */
  reset: () => void;
}

type Context = Pick<ChatContext, "store" | "getOptions"> & { runner: TurnRunner };

export function createMessageActions({ store, runner, getOptions }: Context): MessageActions {
  /** The newest send whose files are being read. Later sends wait for it, to keep their order. */
  let reading: Promise<void> | undefined;
  const finishers = new Set<() => void>();
  let resets = 0;

  function stopWaitingForFiles(): void {
    reading = undefined;
    for (const finish of finishers) finish();
  }

  /** Calls `proceed` at once for plain text, and after reading where there are files. */
  async function withQuestion(
    input: Input,
    messageId: string,
    proceed: (question: Question) => Promise<void>,
  ): Promise<void> {
    if (!input.files?.length && !reading) return proceed(input.question);
    const { promise: read, resolve: finishReading } = Promise.withResolvers<void>();
    const [before, resetsBefore] = [reading, resets];
    reading = read;
    finishers.add(finishReading);
    try {
      await before;
      const question = await withFiles(input, messageId, getOptions());
      // Not awaited: the next send waits for this one's files, not for its reply.
      return resets === resetsBefore ? proceed(question) : undefined;
    } finally {
      if (reading === read) reading = undefined;
      finishers.delete(finishReading);
      finishReading();
    }
  }

  async function send(id: string, question: Question): Promise<void> {
    const data = store.getState();
    const isKnown =
      data.log.records.has(id) ||
      hasMark(data.log, "queued", id) ||
      data.unsent.some((message) => message.id === id);
    if (question.content.length === 0 || isKnown) return;
    // Sending is the person's answer to the calls that they can see.
    for (const call of data.approvals) store.decide(call.id, denial());
    for (const call of data.inputRequests) store.decide(call.id, CANCELLED);
    dropFailedSwitch(store);
    store.submit({ id, ...question });
    void runner.enqueue({ type: "drain-queue" });
    await until(store, (state) => hasHadItsTurn(state, id));
  }

  async function edit(id: string, given: Question, input: Input): Promise<void> {
    const record = messageById(store, id);
    const original = { ...record, metadata: metadataOf(store.getState().log, record) };
    const leftOut = store.getState().log.leftOut.get(id);
    const usable = original.content.flatMap((block, index) =>
      leftOut?.reason === "rejected-file" && isLeftOutFile(leftOut, block, index) ? [] : [index],
    );
    const kept = input.keepFiles ?? (input.hasAttachments ? [] : usable);
    const question = applyEdit(original, given, kept);
    if (question.content.length === 0 || (!leftOut && isUnchanged(original, question))) return;
    runner.stop();
    dropFailedSwitch(store);
    await runner.enqueue({ type: "edit", id, question }, ...pendingSwitch(store));
  }

  return {
    sendMessage(message) {
      const input = parseInput(message);
      const id = nameOf((message as { id?: string }).id) ?? nanoid();
      return withQuestion(input, id, (question) => send(id, question));
    },
    edit(id, message) {
      const input = parseInput(message);
      return withQuestion(input, id, (question) => edit(id, question, input));
    },
    cancelQueued(id) {
      if (store.getState().queue.some((message) => message.id === id)) store.cancelQueued(id);
    },
    setMetadata(id, metadata) {
      // A message that is queued or streaming is not in the log yet, and will have this id.
      const { messageIds, queue } = store.getState();
      const isComing = messageIds.at(-1) === id || queue.some((message) => message.id === id);
      const targetId = isComing ? id : messageById(store, id).id;
      store.record({ kind: "metadata", targetId, value: copyOf(metadata) });
    },
    isReadingFiles: () => reading !== undefined,
    stopWaitingForFiles,
    reset() {
      resets++;
      stopWaitingForFiles();
    },
  };
}

/** Whether the turn of this message is over, or the queue has paused before it. */
function hasHadItsTurn(state: State, id: string): boolean {
  if (state.phase === "idle") return true;
  if (waitingMessages(state).some((message) => message.id === id)) return false;
  return findUp(tipOf(state), isQuestion)?.record.id !== id;
}

export function messageById(store: Store, messageId: string): UserNode | ReplyNode {
  const record = store.getState().log.records.get(messageId);
  if (record?.kind === "user" || record?.kind === "reply") return record;
  throw new ChatError("invalid-data", `This chat has no message "${messageId}".`, { messageId });
}
