import type { Block, ToolOutcome } from "../protocol/wire.ts";
import type { LeftOutReason, ResultNode } from "./records.ts";
import { toolOutput } from "./tool-output.ts";

// What the model is told when a call has no result of its own to give.

export type Outcome = ToolOutcome & Pick<ResultNode, "denied" | "cancelled">;

const HEAD_CHARACTERS = 2000;
const UNKNOWN_TEXT = "The call was interrupted, and its outcome is unknown: it may have run.";

export const UNKNOWN: Outcome = { ...failure(UNKNOWN_TEXT), isUnknown: true };
export const CANCELLED: Outcome = {
  ...failure("The call was cancelled before it ran."),
  cancelled: true,
};

export function failure(text: string): Outcome {
  return { content: toolOutput(text), isError: true };
}

export function denial(reason?: string): Outcome {
  const why = reason ? ` Reason: ${reason}` : "";
  return { ...failure(`The user denied this call.${why}`), denied: true };
}

/** Stored results from before the flag have the words alone. */
export function isUnknown({ isUnknown, isError, content }: ToolOutcome): boolean {
  return isUnknown ?? (isError === true && content === UNKNOWN_TEXT);
}

/** A call that succeeded must not read as a failure, or the model would make it again. */
export function leftOutResult(
  { content, isError }: ResultNode,
  reason: LeftOutReason,
): { content: string; isError?: boolean } {
  const outcome = isError ? "The call ended with an error" : "The call ran and succeeded";
  if (reason !== "too-large") {
    return { content: `[${outcome}. Its result was left out of the conversation.]`, isError };
  }
  const head = textOf(content).slice(0, HEAD_CHARACTERS).toWellFormed();
  const note = `[${outcome}. Its result is too large to include${head ? ", and begins:" : "."}]`;
  return { content: `${note}\n${head}`.trim(), isError };
}

function textOf(content: ResultNode["content"]): string {
  if (typeof content === "string") return content;
  return (content as Block[]).map((block) => (block.type === "text" ? block.text : "")).join("");
}
