import { type Blame, recordsOfBlame } from "../conversation/leave-out.ts";
import { cutOf, droppedBlock, type Log, summaryById } from "../conversation/log.ts";
import { lastReply, type Prompt } from "../conversation/prompt.ts";
import { recordsOfDrops } from "../conversation/run-records.ts";
import { abortable } from "../protocol/async.ts";
import type { ChatError, ChatErrorCode } from "../protocol/errors.ts";
import { onDemand } from "../protocol/on-demand.ts";
import type { DroppedThinking } from "../protocol/wire.ts";
import type { ChatContext } from "./context.ts";
import { tipOf } from "./store/data.ts";
import { backOff, MAX_ATTEMPTS, type OnWait } from "./transport/backoff.ts";

type Context = Pick<ChatContext, "store" | "emit">;

/** A refused seal costs no API call, and another instance may have the right secret. */
const SEAL_RETRIES = 2;

/** The failures that a part of the prompt can cause. Waiting mends none of them. */
const PROMPT_FAULTS: ChatErrorCode[] = [
  "seal-invalid",
  "summary-invalid",
  "thinking-damaged",
  "file-rejected",
  "citation-invalid",
  "bad-request",
  "message-rejected",
];

/** Few prompts are ever rejected. A rejection costs nothing, so a retry can repeat it. */
export const loadBlame = onDemand(() => import("../conversation/blame.ts"));

/** Gets one request, for a reply or a summary, past its failures. */
export interface Recovery {
  /** Seals that the next attempt goes without. Later requests try them again. */
  getSetAside: () => string[];
  /** Resolves when another attempt is worthwhile, after a repair or a wait. Otherwise it throws. */
  recover: (error: ChatError, prompt: Prompt) => Promise<void>;
}

export function createRecovery(
  context: Context,
  onWait: OnWait,
  signal: AbortSignal,
  setAside: string[] = [],
): Recovery {
  const { store, emit } = context;
  const closedBefore = lastReply(tipOf(store.getState()))?.record.setAside ?? [];
  let sealRetries = closedBefore.length > 0 ? 0 : SEAL_RETRIES;
  let attempt = 1;

  async function recover(error: ChatError, prompt: Prompt): Promise<void> {
    store.learnLimits(error);
    if (error.code === "seal-invalid" && sealRetries-- > 0) return;
    if (PROMPT_FAULTS.includes(error.code)) return repair(error, prompt);
    if (++attempt > MAX_ATTEMPTS) throw error;
    await backOff(error, attempt, onWait, signal);
  }

  async function repair(error: ChatError, prompt: Prompt): Promise<void> {
    const { blameFor, unopenedSeals } = await abortable(loadBlame(), signal);
    signal.throwIfAborted();
    const { log } = store.getState();
    const closed = unopenedSeals(log, prompt, error);
    if (closed.length > 0) {
      setAside = [...setAside, ...closed];
      for (const id of closed.filter((each) => !closedBefore.includes(each))) {
        emit({ type: "left-out", messageId: messageIdOf(log, id), reason: "lost-seal" });
      }
      return;
    }
    const blame = blameFor(log, prompt, error);
    // The API may name bad files one at a time, so those attempts are not counted.
    if (blame?.files && leaveOut(context, blame)) return;
    if (++attempt > MAX_ATTEMPTS || !leaveOut(context, blame)) throw error;
  }

  return { getSetAside: () => setAside, recover };
}

/** Returns whether anything new was left out. */
export function leaveOut({ store, emit }: Context, blame: Blame | undefined): boolean {
  const { log } = store.getState();
  const records = blame ? recordsOfBlame(log, blame) : [];
  if (records.length === 0) return false;
  store.record(...records);
  for (const { targetId, reason, files } of records) {
    emit({ type: "left-out", messageId: messageIdOf(log, targetId), reason, files });
  }
  return true;
}

/** Records and reports each block once, though a reply and a summary may both meet its drop. */
export function noteDrops(
  { store, emit }: Context,
  tipId: string | undefined,
  drops: DroppedThinking[] = [],
): void {
  const { log } = store.getState();
  const records = recordsOfDrops(log.nodes.get(tipId ?? ""), drops).filter(
    ({ id }) => !log.records.has(id),
  );
  if (records.length > 0) store.record(...records);
  for (const record of records) {
    const { reason = "", cause } = record;
    emit({ type: "thinking-dropped", ...droppedBlock(record), reason, cause });
  }
}

/** The message that shows a node or a summary: an instruction shows on the reply after it. */
function messageIdOf(log: Log, id: string): string | undefined {
  const node = log.nodes.get(id);
  if (!node) return cutOf(log, summaryById(log, id))?.messageId;
  return (node.record.kind === "operator" ? node.children[0] : node)?.messageId;
}
