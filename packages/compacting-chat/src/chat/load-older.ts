import { abortable } from "../protocol/async.ts";
import type { Block } from "../protocol/wire.ts";
import type { ChatContext } from "./context.ts";

type Context = Pick<ChatContext, "store" | "getPersistence">;

/** Loads older records for as long as they are needed and storage has more. Rejects if it fails. */
export async function loadWhile(
  { store, getPersistence }: Context,
  isNeeded: () => boolean,
  signal = new AbortController().signal,
): Promise<void> {
  // Each round links the tree anew, so the rounds double in size.
  for (let pages = 1; store.getState().log.isPartial && isNeeded(); pages *= 2) {
    const error = await abortable(getPersistence()!.loadOlder(pages), signal);
    if (error) throw error;
  }
  signal.throwIfAborted();
}

/** Rejects if any of the chat cannot be loaded. */
export async function loadWholeChat(context: Context, signal?: AbortSignal): Promise<void> {
  const persistence = context.getPersistence();
  const error = persistence?.isLoaded() === false && (await persistence.refresh());
  if (error) throw error;
  await loadWhile(context, () => true, signal);
}

/** The block with its bytes, which storage may have kept back. */
export async function loadFile({ getPersistence }: Context, block: Block): Promise<Block> {
  const [holder] = (await getPersistence()?.withFiles([{ content: [block] }])) ?? [];
  return holder?.content[0] ?? block;
}
