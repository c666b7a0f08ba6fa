import type {
  BetaMessage,
  MessageCreateParamsBase,
} from "@anthropic-ai/sdk/resources/beta/messages/messages";
import { BYTES_PER_TOKEN } from "../../protocol/blocks.ts";
import { ChatError } from "../../protocol/errors.ts";
import type { Block, ModelRequest, SealedSummary } from "../../protocol/wire.ts";
import { fromApiError } from "./api-errors.ts";
import type { Call } from "../call.ts";
import type { Emit, Producer } from "../runs/run.ts";
import { openHistory } from "./history.ts";
import { limitsOf } from "./models.ts";
import { missingStatement } from "./operator.ts";
import { createRelay } from "./relay.ts";
import { buildRequest } from "./request-builder.ts";
import { openResume, sealResume } from "./resume.ts";
import { resolveSetup } from "../setup.ts";
import { newDrops, setupChange } from "./thinking.ts";
import { planCalls } from "../tools/tool-call.ts";
import { billedUsage, contextTokens } from "./usage.ts";

interface Prepared {
  call: Call;
  request: ModelRequest;
  params: MessageCreateParamsBase;
  fingerprint: string;
}

/** All that can refuse a request happens here, before the response starts. */
export async function prepareModelCall(call: Call, request: ModelRequest): Promise<Producer> {
  const { options, seals, context } = call;
  const setup = await resolveSetup(call);
  const history = await openHistory(call, setup, request.messages);
  const { messages, containerId } =
    request.kind === "reply" ? await openResume(call, request, history) : { messages: history };
  const statement = request.kind === "reply" ? missingStatement(messages, setup) : [];
  let operator: string | undefined;
  if (statement.length > 0) {
    messages.push({ role: "system", content: statement });
    operator = await seals.seal("operator", context.user, statement);
  }

  const params = buildRequest(request, messages, containerId, setup, options);
  const parts = [null, setup.system, params.tools].map((part) => seals.fingerprint(part));
  const fingerprint = (await Promise.all(parts)).join(".");
  const route = {
    window: limitsOf(setup.model).window,
    maxBytes: call.maxBytes,
    setupTokens: estimateTokens(JSON.stringify([setup.system, params.tools])),
    hasOperator: options.instructions !== undefined || options.activeTools !== undefined,
  };

  return async (emit, signal) => {
    emit({ type: "accepted", route, fingerprint, operator, model: params.model });
    const broken = new Set<Block>();
    const message = await stream({ call, request, params, fingerprint }, broken, emit, signal);
    const stopReason = message.stop_reason ?? "end_turn";
    const whole = message.content.filter((block) => !broken.has(block));
    emit({
      type: "end",
      stopReason,
      contextTokens: contextTokens(message.usage),
      calls: stopReason === "tool_use" ? await planCalls(call, setup, whole) : undefined,
      resume: await sealResume(call, messages, { ...message, content: whole }),
      summary: stopReason === "compaction" ? await sealSummary(call, message) : undefined,
    });
  };
}

async function stream(
  { call, request, params, fingerprint }: Prepared,
  broken: Set<Block>,
  emit: Emit,
  signal: AbortSignal,
): Promise<BetaMessage> {
  const reported = [...(request.reported ?? [])];
  let latest: BetaMessage | undefined;
  let isComplete = false;

  // The hook retries, where the person can see and stop it.
  const upstream = call.options.client.beta.messages.stream(params, { signal, maxRetries: 0 });
  if (request.kind === "reply") upstream.on("streamEvent", createRelay(emit, broken));
  upstream.on("streamEvent", ({ type }, snapshot) => {
    if (type !== "message_start" && type !== "message_delta") return;
    latest = snapshot;
    emit({ type: "usage", usage: billedUsage(snapshot.usage) });
    const drops = newDrops(snapshot, { ...request, reported }, fingerprint);
    if (drops.length > 0) emit({ type: "dropped", drops });
    for (const { messageIndex, blockIndex, reason, cause } of drops) {
      reported.push(`${messageIndex}.${blockIndex}`);
      // A block that this model or account cannot read is skipped for this request, and is no fault.
      if (reason !== "prefix_binding_mismatch") continue;
      const text = `Thinking at messages.${messageIndex}.content.${blockIndex} was dropped (${reason})${cause ? `: ${cause}` : ""}.`;
      call.report(new ChatError("thinking-dropped", text, { indexes: [messageIndex] }));
    }
  });

  try {
    await upstream.finalMessage();
    isComplete = true;
    return latest!;
  } catch (error) {
    const causes = request.madeWith?.map(([, before]) => setupChange(before, fingerprint));
    throw fromApiError(error, causes?.find(Boolean));
  } finally {
    if (latest) await reportUsage(call, request, latest, isComplete);
  }
}

/** Awaited, since a serverless host may freeze the process once the response has ended. */
async function reportUsage(
  { options, context, report }: Call,
  { kind }: ModelRequest,
  { model, usage }: BetaMessage,
  isComplete: boolean,
): Promise<void> {
  try {
    const figures = { kind, model, usage: billedUsage(usage), apiUsage: usage, isComplete };
    await options.onUsage?.(figures, context);
  } catch (error) {
    report(new ChatError("server-error", "`onUsage` threw.", {}, error));
  }
}

async function sealSummary(
  { options, seals, context }: Call,
  { content: [block] }: BetaMessage,
): Promise<SealedSummary | undefined> {
  if (block?.type !== "compaction" || !block.content?.trim()) return undefined;
  return {
    seal: await seals.seal("summary", context.user, block),
    tokens: estimateTokens(block.content),
    text: options.summary?.reveal ? block.content : undefined,
  };
}

function estimateTokens(text: string): number {
  return Math.ceil(text.length / BYTES_PER_TOKEN);
}
