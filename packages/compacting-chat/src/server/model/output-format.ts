import type { BetaMessage } from "@anthropic-ai/sdk/resources/beta/messages/messages";
import { outputTextOf } from "../../protocol/blocks.ts";
import type { OutputCheck } from "../../protocol/wire.ts";
import type { Params } from "../options.ts";

/** The SDK's format helpers add a `parse`, which checks what a JSON schema cannot enforce. */
interface OutputFormat {
  type: string;
  parse?: (text: string) => unknown;
}

export function outputFormatOf({ output_config, output_format }: Params): OutputFormat | undefined {
  return output_config?.format ?? output_format ?? undefined;
}

/** Undefined with no format, and for a reply that goes on with a tool or declines to answer. */
export function checkOutput(params: Params, message: BetaMessage): OutputCheck | undefined {
  const format = outputFormatOf(params);
  const isAnswer = !["tool_use", "pause_turn", "refusal"].includes(message.stop_reason ?? "");
  if (!format || !isAnswer) return undefined;
  const text = outputTextOf(message.content);
  try {
    JSON.parse(text);
    format.parse?.(text);
    return "valid";
  } catch {
    return "invalid";
  }
}
