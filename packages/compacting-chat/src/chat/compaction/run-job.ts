import type { QueryClient } from "@tanstack/react-query";
import { promptForNextTurn } from "../../conversation/prompt.ts";
import type { Summary } from "../../conversation/records.ts";
import type { Emit } from "../options.ts";
import { tipOf } from "../store/data.ts";
import type { State } from "../store/store.ts";
import { createMutate } from "./mutation.ts";
import { createSummarizer, type Job } from "./summarizer.ts";
import type { SummaryContext } from "./summary-run.ts";
import { summarizeAndSwap } from "./swap.ts";

// Loaded after the first reply, since no page needs it in order to open.

export interface JobContext extends SummaryContext {
  queryClient: QueryClient | undefined;
  getChatId: () => string;
}

/** Carries out a compaction that the compactor has decided on, and holds the lock for. */
export async function runJob(context: JobContext, job: Job): Promise<void> {
  const { store, emit, queryClient, getChatId } = context;
  const mutate = createMutate(queryClient, getChatId());
  const unsubscribe = store.subscribe((state, before) => reportSwap(emit, state, before));
  try {
    await summarizeAndSwap(store, createSummarizer(context, job), mutate, job.signal);
  } finally {
    unsubscribe();
  }
}

/** Tells the app when the summary that was asked for last enters the log. */
function reportSwap(emit: Emit, state: State, before: State): void {
  if (state.log.summaries === before.log.summaries) return;
  const isAskedFor = ({ id }: Summary): boolean => id === state.log.compacting?.run?.id;
  if (!state.log.summaries.some(isAskedFor) || before.log.summaries.some(isAskedFor)) return;
  const { summary } = promptForNextTurn(state.log, tipOf(state));
  if (!summary || !isAskedFor(summary)) return emit({ type: "compaction-discarded" });
  const tokens = { tokensBefore: before.context.tokens, tokensAfter: state.context.tokens };
  emit({ type: "compaction-applied", throughId: state.compaction.throughId, ...tokens });
}
