import type { ChatMessage } from "../conversation/message.ts";
import type { RecallSource } from "../conversation/recall/branch-parts.ts";
import { answerRecall, findMessages } from "../conversation/recall/recall.ts";
import type { Outcome } from "../conversation/tool-results.ts";
import type { OpenCall } from "../conversation/turn-state.ts";
import type { ChatContext } from "./context.ts";
import { loadFile, loadWholeChat } from "./load-older.ts";
import { tipOf } from "./store/data.ts";

// Loaded on first use, with the search library: a chat that never searches pays nothing.

type Context = Pick<ChatContext, "store" | "getPersistence">;

export async function recallInBrowser(
  context: Context,
  call: OpenCall,
  signal: AbortSignal,
): Promise<Outcome> {
  return answerRecall(await wholeChat(context, signal), call, signal);
}

export async function searchBranch(
  context: Context,
  query: string,
  signal: AbortSignal | undefined,
): Promise<ChatMessage[]> {
  if (query.trim() === "") return [];
  const source = await wholeChat(context, signal);
  const tip = tipOf(context.store.getState());
  if (!tip) return [];
  const ids = await findMessages(source, tip, query, signal);
  return context.store.getState().messages.filter(({ id }) => ids.has(id));
}

async function wholeChat(context: Context, signal: AbortSignal | undefined): Promise<RecallSource> {
  await loadWholeChat(context, signal);
  return { log: context.store.getState().log, loadFile: (block) => loadFile(context, block) };
}
