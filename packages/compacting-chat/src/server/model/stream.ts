import type { BetaMessage } from "@anthropic-ai/sdk/resources/beta/messages/messages";
import { ChatError } from "../../protocol/errors.ts";
import { setupChange } from "../../protocol/fingerprint.ts";
import type { Block, DroppedThinking } from "../../protocol/wire.ts";
import type { Call } from "../call.ts";
import type { Emit } from "../runs/run.ts";
import { fromApiError } from "./api-errors.ts";
import { type ApiFailure, apiFailureOf, isTimeout } from "./api-failure.ts";
import { failedToRestore } from "./container.ts";
import { Meter } from "./meter.ts";
import type { Opened, Plan } from "./plan.ts";
import { createRelay } from "./relay.ts";
import { blameRetrieved, messagesAsSent } from "./retrieve.ts";
import { refusedFeature, type Support } from "./support.ts";
import { dropsOf } from "./thinking.ts";

/** The message with its whole blocks, or a feature that the request has to do without. */
type Answer = { message: BetaMessage } | { refused: keyof Support };

/** Makes one call of the API. */
export async function streamMessage(
  opened: Opened,
  plan: Plan,
  emit: Emit,
  signal: AbortSignal,
): Promise<Answer> {
  signal.throwIfAborted();
  const { call, request } = opened;
  const { params, origins, accepted } = plan;
  const meter = new Meter(emit, plan.promptTokens);
  const broken = new Set<Block>();
  const reported = new Set<string>();
  let latest: BetaMessage | undefined;
  let isComplete = false;

  // The hook retries, where the person can see and stop it.
  const upstream = call.options.client.beta.messages.stream(params, { signal, maxRetries: 0 });
  if (request.kind === "reply") upstream.on("streamEvent", createRelay(meter.emit, broken));
  upstream.on("streamEvent", ({ type }, snapshot) => {
    if (type !== "message_start" && type !== "message_delta") return;
    latest = snapshot;
    meter.count(snapshot);
    const all = dropsOf(snapshot, request, plan);
    const drops = all.filter((drop) => !reported.has(`${drop.messageIndex}.${drop.blockIndex}`));
    for (const drop of drops) reported.add(`${drop.messageIndex}.${drop.blockIndex}`);
    reportDrops(call, emit, drops);
  });

  try {
    await upstream.finalMessage();
    isComplete = true;
    const content = latest!.content.filter((block) => !broken.has(block));
    return { message: { ...latest!, content } };
  } catch (error) {
    const failure = apiFailureOf(error);
    // With no answer, the API may be at work if it was we who gave up waiting.
    const mayBeAtWork = !failure && (upstream.response || signal.aborted || isTimeout(error));
    if (!latest && !mayBeAtWork) meter.cancel();
    const refused = failure && !latest ? featureToDrop(plan, failure) : undefined;
    if (refused) return { refused };
    const changes = request.madeWith?.map(([, old]) => setupChange(old, accepted.fingerprint));
    const failed = {
      messages: messagesAsSent(opened),
      origins,
      setupChange: changes?.find(Boolean),
    };
    throw blameRetrieved(opened, fromApiError(error, failed));
  } finally {
    // Awaited, since a serverless host may freeze the process once the response has ended.
    await meter.report(call, request, params.model, isComplete);
  }
}

function featureToDrop(
  { support, container }: Plan,
  failure: ApiFailure,
): keyof Support | undefined {
  if (failedToRestore(container, failure)) return "container";
  return refusedFeature({ ...support, container: container !== undefined }, failure);
}

function reportDrops({ report }: Call, emit: Emit, drops: DroppedThinking[]): void {
  if (drops.length > 0) emit({ type: "dropped", drops });
  for (const { messageIndex, blockIndex, reason, cause } of drops) {
    // A block that this model or account cannot read is skipped for this request, and is no fault.
    if (reason !== "prefix_binding_mismatch") continue;
    const text = `Thinking at messages.${messageIndex}.content.${blockIndex} was dropped (${reason})${cause ? `: ${cause}` : ""}.`;
    report(new ChatError("thinking-dropped", text, { indexes: [messageIndex] }));
  }
}
