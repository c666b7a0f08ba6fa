import type { BetaMessage, BetaUsage } from "@anthropic-ai/sdk/resources/beta/messages/messages";
import { usageOfRun } from "../../conversation/usage.ts";
import { ChatError } from "../../protocol/errors.ts";
import { applyEvent, NEW_RUN } from "../../protocol/run.ts";
import { sumUsage } from "../../protocol/usage.ts";
import type { ModelRequest, Usage } from "../../protocol/wire.ts";
import type { Call } from "../call.ts";
import type { Emit } from "../runs/run.ts";
import { billedUsage } from "./usage.ts";

const NOTHING = sumUsage([]);
const NO_COUNTS = { input_tokens: 0, output_tokens: 0 } as BetaUsage;

/** Follows what one call of the API costs, so that the figure is right wherever the call ends. */
export class Meter {
  #run = NEW_RUN;
  #message: BetaMessage | undefined;
  readonly #emit: Emit;
  readonly #promptEstimate: Usage;

  constructor(emit: Emit, promptTokens: number) {
    this.#emit = emit;
    this.#promptEstimate = { ...NOTHING, inputTokens: promptTokens, isEstimate: true };
    this.emit({ type: "usage", usage: this.#promptEstimate });
  }

  /** Passes an event on, and notes what has streamed. */
  readonly emit: Emit = (event) => {
    this.#run = applyEvent(this.#run, event);
    this.#emit(event);
  };

  /** Takes the API's counts. They are final once the message has a stop reason. */
  count(message: BetaMessage): void {
    this.#message = message;
    const counted = billedUsage(message.usage);
    // A summary starts with no counts at all.
    const soFar = Object.values(counted).some(Boolean) ? counted : this.#promptEstimate;
    this.emit({
      type: "usage",
      usage: message.stop_reason ? counted : { ...soFar, isEstimate: true },
    });
  }

  /** The API did not take the request, so it costs nothing. */
  cancel(): void {
    this.emit({ type: "usage", usage: NOTHING });
  }

  async report(
    { options, context, report }: Call,
    { kind, runId }: ModelRequest,
    model: string,
    isComplete: boolean,
  ): Promise<void> {
    const message = this.#message;
    const usage = usageOfRun(this.#run);
    if (!usage && !message) return;
    const figures = {
      kind,
      runId,
      messageId: message?.id,
      model: message?.model ?? model,
      usage: usage ?? NOTHING,
      apiUsage: message?.usage ?? NO_COUNTS,
      isComplete,
    };
    try {
      await options.onUsage?.(figures, context);
    } catch (error) {
      report(new ChatError("server-error", "`onUsage` threw.", {}, error));
    }
  }
}
