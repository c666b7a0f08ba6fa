import { nanoid } from "nanoid";
import { factId, hasMark, pathTo } from "../conversation/log.ts";
import { historyOf } from "../conversation/history.ts";
import type { QueuedMessage } from "../conversation/message.ts";
import { nameOf } from "../conversation/records.ts";
import { originOf } from "../conversation/turn.ts";
import { isFile, textBlock } from "../protocol/blocks.ts";
import { ChatError, messageOf, toChatError } from "../protocol/errors.ts";
import type { Block } from "../protocol/wire.ts";
import { inputOf } from "./arguments.ts";
import { deferred } from "./async.ts";
import type { Session } from "./session.ts";
import type { MessageInput } from "./state.ts";
import { closeCalls } from "./tool-calls.ts";
import { addQuestion, enqueue, runTurn, stop } from "./turn.ts";

export function sendMessage(
  session: Session,
  message: string | (MessageInput & { id?: string }),
): Promise<void> {
  const id = nameOf((message as { id?: string } | undefined)?.id) ?? nanoid();
  return withContent(session, id, message, (content) => {
    const { log, senders } = session;
    const isKnown = senders.has(id) || log.records.has(id) || hasMark(log, "queued", id);
    if (!content[0] || isKnown) return Promise.resolve();
    const [done, resolve] = deferred();
    senders.set(id, () => (senders.delete(id), resolve()));
    submit(session, { id, content });
    return done;
  });
}

function submit(session: Session, message: QueuedMessage): void {
  const { log } = session;
  // Sending is the person's answer to the approvals that they can see.
  const { approvals } = session.store.getState();
  for (const { id } of approvals) session.decisions.set(id, "");
  const park = (): void => enqueue(session, message);
  // A send that has not had its turn yet goes into the queue ahead of this one.
  if (session.turn?.hasBegun === false) session.turn.onWait?.();
  if (session.turn || session.switches > 0) return park();
  if (log.queue[0]) park();

  const open = (): boolean => {
    closeCalls(session);
    // If it had to wait, it has its place in the queue.
    if (hasMark(session.log, "queued", message.id)) return false;
    if (session.log.records.has(message.id)) return false;
    addQuestion(session, message);
    return true;
  };
  void runTurn(session, open, park);
}

export function edit(session: Session, id: string, message: string | MessageInput): Promise<void> {
  return withContent(session, id, message, async (given, files) => {
    const place = session.log.places.get(id);
    const node = place?.node;
    if (node?.kind !== "user" && node?.kind !== "reply") return session.fail(unknownMessage(id));
    const isQuestion = node.kind === "user";
    const keepsFiles = !files && session.log.leftOut.get(id)?.reason !== "rejected-file";
    const content = isQuestion
      ? [...(keepsFiles ? node.content.filter(isFile) : []), ...given]
      : given.filter((block) => !isFile(block));
    if (!content[0]) return;

    stop(session);
    await runTurn(session, () => {
      session.path = pathTo(originOf(place!));
      const { setup } = node;
      const summaryId = historyOf(session.log, session.path).summary?.id;
      if (isQuestion) session.append({ kind: "user", content, setup });
      else session.append({ kind: "reply", content, setup, summaryId, stopReason: "end_turn" });
      return isQuestion;
    });
  });
}

export function cancelQueued(session: Session, id: string): void {
  if (!session.log.queue.some(({ messageId }) => messageId === id)) return;
  session.record({ kind: "unqueued", id: factId("unqueued", id), targetId: id });
  session.publish();
  session.senders.get(id)?.();
}

export function unknownMessage(messageId: string): ChatError {
  return new ChatError("invalid-data", `This chat has no message "${messageId}".`, { messageId });
}

/** Calls `proceed` at once for plain text, and after reading where there are files. */
function withContent(
  session: Session,
  messageId: string,
  message: unknown,
  proceed: (content: Block[], files: File[] | undefined) => Promise<void>,
): Promise<void> {
  const input = inputOf(message);
  if (input instanceof ChatError) return Promise.resolve(session.fail(input));
  const { text, files } = input;
  const said = text.trim() ? [textBlock(text.toWellFormed())] : [];
  const attached = files ?? [];
  if (!attached[0] && !session.reading) return proceed(said, files);

  const [read, finishReading] = deferred();
  const { reading: before, clears } = session;
  session.reading = read;
  const readAll = async (): Promise<void> => {
    await before;
    try {
      const blocks = await Promise.all(attached.map((file) => readFile(file, messageId)));
      if (session.clears !== clears) return;
      // Not awaited: the next send waits for this one's files, not for its reply.
      return proceed([...blocks, ...said], files);
    } catch (error) {
      return session.fail(toChatError(error));
    } finally {
      if (session.reading === read) session.reading = undefined;
      finishReading();
    }
  };
  return readAll();
}

async function readFile(file: File, messageId: string): Promise<Block> {
  try {
    if (!file.arrayBuffer) throw new Error("it is not a File");
    // Loaded on demand: most messages have no files.
    const { readFile: read } = await import("../files/read-file.ts");
    return (await read(file)).blocks[0]!;
  } catch (error) {
    const message = `"${file.name ?? "A file"}" cannot be attached: ${messageOf(error)}.`;
    throw new ChatError("file-refused", message, { messageId }, error);
  }
}
