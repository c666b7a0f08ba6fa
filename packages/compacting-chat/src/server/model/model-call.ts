import type { BetaMessage } from "@anthropic-ai/sdk/resources/beta/messages/messages";
import type { EndEvent, ModelRequest, SealedSummary } from "../../protocol/wire.ts";
import type { Call } from "../call.ts";
import type { Producer } from "../runs/run.ts";
import { resolveSetup } from "../setup.ts";
import { planCalls } from "../tools/tool-call.ts";
import { openContainer, sealContainer } from "./container.ts";
import { openHistory } from "./history.ts";
import { traitsOf } from "./models.ts";
import { checkOutput } from "./output-format.ts";
import { estimateTokens, type Opened, type Plan, planRequest } from "./plan.ts";
import { openResume, sealResume } from "./resume.ts";
import { retrieve } from "./retrieve.ts";
import { streamMessage } from "./stream.ts";
import { supportOf } from "./support.ts";
import { contextTokens } from "./usage.ts";

/** All that can refuse a request happens here, before the response starts. */
export async function prepareModelCall(call: Call, request: ModelRequest): Promise<Producer> {
  const asked = await openRequest(call, request);
  const plainPlan = await planRequest(asked, supportOf(call.options.client, asked.setup));

  return async (emit, signal) => {
    const opened = await retrieve(asked, emit, signal);
    const firstPlan = opened === asked ? plainPlan : await planRequest(opened, plainPlan.support);
    // A refusal is not billed, and each one takes a feature away, so this ends.
    for (let plan = firstPlan; ;) {
      emit(plan.accepted);
      const answer = await streamMessage(opened, plan, emit, signal);
      if ("message" in answer) return emit(await endOf(opened, plan, answer.message));
      plan = await planRequest(opened, { ...plan.support, [answer.refused]: false });
    }
  };
}

async function openRequest(call: Call, request: ModelRequest): Promise<Opened> {
  const setup = await resolveSetup(call);
  const history = await openHistory(call, setup, request.messages);
  const { window } = traitsOf(setup.model);
  if (request.kind === "summary") {
    const model = call.options.summary?.model ?? setup.model;
    return { call, request, setup: { ...setup, model }, history, container: undefined, window };
  }
  const resumed = await openResume(call, request, history);
  const container = (await openContainer(call, request)) ?? resumed.container;
  return { call, request, setup, history: resumed.messages, container, window };
}

async function endOf(
  { call, request, setup }: Opened,
  plan: Plan,
  message: BetaMessage,
): Promise<EndEvent> {
  const stopReason = message.stop_reason ?? "end_turn";
  const details = message.stop_details;
  const container = message.container ?? plan.container;
  return {
    type: "end",
    stopReason,
    stopDetails:
      details?.type === "refusal"
        ? { category: details.category, explanation: details.explanation }
        : undefined,
    contextTokens: contextTokens(message.usage),
    calls: stopReason === "tool_use" ? await planCalls(call, setup, message.content) : undefined,
    output: request.kind === "reply" ? checkOutput(setup.params, message) : undefined,
    resume: await sealResume(call, plan.params.messages, message),
    container: await sealContainer(call, container),
    summary: stopReason === "compaction" ? await sealSummary(call, message) : undefined,
  };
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
