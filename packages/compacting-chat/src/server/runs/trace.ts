import { type Attributes, type Span, SpanStatusCode, trace } from "@opentelemetry/api";
import { usageOfRun } from "../../conversation/usage.ts";
import { applyEvent, NEW_RUN, type RunState } from "../../protocol/run.ts";
import { type Call, masked } from "../call.ts";
import type { Emit, Producer } from "./run.ts";
import type { Job } from "./serve-run.ts";

// The names are those of OpenTelemetry's GenAI conventions. No attribute holds a chat's text, and
// that includes the messages of errors, which may quote it.

/** Does the work inside a span, which is then the parent of the SDK's spans and the app's own. */
export function traced({ context }: Call, job: Job, produce: Producer): Producer {
  const { kind, runId, toolName } = job;
  const operation = kind === "tool" ? "execute_tool" : "invoke_agent";
  const attributes: Attributes = {
    "gen_ai.operation.name": operation,
    "gen_ai.conversation.id": context.chatId,
    ...(kind === "tool"
      ? { "gen_ai.tool.name": toolName, "gen_ai.tool.call.id": runId }
      : { "gen_ai.provider.name": "anthropic", "gen_ai.agent.name": kind }),
    "compacting_chat.run.id": runId,
  };
  const name = `${operation} ${toolName ?? kind}`;
  return (emit, signal) =>
    trace
      .getTracer("compacting-chat")
      .startActiveSpan(name, { attributes }, (span) =>
        span.isRecording() ? record(span, produce, emit, signal) : produce(emit, signal),
      );
}

async function record(
  span: Span,
  produce: Producer,
  emit: Emit,
  signal: AbortSignal,
): Promise<void> {
  let run = NEW_RUN;
  try {
    await produce((event) => {
      run = applyEvent(run, event);
      emit(event);
    }, signal);
    if (run.final?.type === "outcome" && run.final.isError) fail(span, "tool-failed");
  } catch (error) {
    // A stop is no failure.
    if (signal.aborted) span.setAttribute("compacting_chat.run.stopped", true);
    else fail(span, masked(error).code);
    throw error;
  } finally {
    span.setAttributes(attributesOf(run));
    span.end();
  }
}

function fail(span: Span, code: string): void {
  span.setAttribute("error.type", code).setStatus({ code: SpanStatusCode.ERROR });
}

function attributesOf(run: RunState): Attributes {
  const { accepted, final } = run;
  const usage = usageOfRun(run);
  return {
    "gen_ai.request.model": accepted?.model,
    "gen_ai.response.finish_reasons": final?.type === "end" ? [final.stopReason] : undefined,
    // The conventions count cached tokens as input too.
    "gen_ai.usage.input_tokens":
      usage && usage.inputTokens + usage.cacheReadTokens + usage.cacheWriteTokens,
    "gen_ai.usage.cache_read.input_tokens": usage?.cacheReadTokens,
    "gen_ai.usage.cache_creation.input_tokens": usage?.cacheWriteTokens,
    "gen_ai.usage.output_tokens": usage?.outputTokens,
  };
}
