import { estimateBlock, totalOf } from "../../conversation/size.ts";
import { isBlankText, isQuestionBlock, textBlock, textsOf } from "../../protocol/blocks.ts";
import { ChatError } from "../../protocol/errors.ts";
import type { Block, WireMessage } from "../../protocol/wire.ts";
import type { Emit } from "../runs/run.ts";
import { withRetrieved } from "./history.ts";
import type { Opened } from "./plan.ts";

/**
 * Asks the app what goes with a new question. The browser keeps the answer sealed and sends it with
 * that question from then on, since the thinking that follows is bound to it.
 */
export async function retrieve(opened: Opened, emit: Emit, signal: AbortSignal): Promise<Opened> {
  const { call, request, history } = opened;
  const last = request.messages.at(-1)!;
  const isNew = request.kind === "reply" && request.newQuestion && last.role === "user";
  if (!isNew || !call.options.retrieve) return opened;

  const texts = textsOf(last.content);
  const hiddenContext = request.newQuestion!.hasHiddenContext ? texts.shift() : undefined;
  const asked = { question: texts.join("\n\n"), hiddenContext, history: history.slice(0, -1) };
  let found: unknown;
  try {
    found = await call.options.retrieve({ ...call.context, ...asked, signal });
  } catch (error) {
    throw new ChatError(
      "retrieve-failed",
      "The sources for this question could not be read.",
      {},
      error,
    );
  }

  const blocks = blocksOf(found);
  if (blocks.length === 0) {
    emit({ type: "retrieved", retrieved: { tokens: 0 } });
    return opened;
  }
  const seal = await call.seals.seal("retrieved", call.context.user, blocks);
  const tokens = Math.ceil(totalOf(blocks.map(estimateBlock)).tokens);
  emit({ type: "retrieved", retrieved: { seal, tokens } });
  return {
    ...opened,
    request: { ...request, messages: request.messages.with(-1, { ...last, retrieved: seal }) },
    history: history.with(-1, withRetrieved(last, blocks)),
  };
}

function blocksOf(found: unknown): Block[] {
  const blocks = typeof found === "string" ? [textBlock(found.toWellFormed())] : (found ?? []);
  if (!Array.isArray(blocks) || !blocks.every(isQuestionBlock)) {
    const hint = "`retrieve` must return text, or text, search_result, document or image blocks.";
    throw new ChatError("misconfigured", hint);
  }
  return blocks.filter((block) => !isBlankText(block));
}

/** The browser's messages with their retrieved blocks in place, which is how the API counts blocks. */
export function messagesAsSent({ request, history }: Opened): WireMessage[] {
  return request.messages.map((message, index) =>
    "retrieved" in message && message.retrieved ? (history[index] as WireMessage) : message,
  );
}

/**
 * Puts the API's complaint about `messagesAsSent` in the browser's terms. Retrieved blocks are
 * suspected before the person's own, and the browser then sends the question without them.
 */
export function blameRetrieved(opened: Opened, error: ChatError): ChatError {
  const { code, details, cause } = error;
  if (code !== "file-rejected" && code !== "message-rejected") return error;
  const sent = messagesAsSent(opened);
  const addedTo = (index: number): number =>
    (sent[index]?.content.length ?? 0) - (opened.request.messages[index]?.content.length ?? 0);

  const files = details.files?.map(([index, block, ...part]) => [
    index!,
    block! - addedTo(index!),
    ...part,
  ]);
  const indexes = files
    ? files.filter(([, block]) => block! < 0).map(([index]) => index!)
    : (details.indexes ?? []).filter((index) => addedTo(index) > 0);
  return indexes.length > 0
    ? new ChatError("seal-invalid", "The API refused what `retrieve` returned.", { indexes }, cause)
    : new ChatError(code, error.message, { ...details, files }, cause);
}
