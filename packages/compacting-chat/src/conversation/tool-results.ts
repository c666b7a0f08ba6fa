import { textsOf } from "../protocol/blocks.ts";
import type { Block, ToolOutcome } from "../protocol/wire.ts";
import {
  factId,
  type LeftOutReason,
  type NewRecord,
  type NodeRecord,
  type ResultNode,
} from "./records.ts";
import { toolOutput } from "./tool-output.ts";

// What the model is told when a call has no result of its own to give.

export interface Outcome extends ToolOutcome, Pick<ResultNode, "denied" | "cancelled"> {
  /** The route gave it, so every page that follows the call gets the same. */
  isFromRoute?: boolean;
}

const HEAD_CHARACTERS = 2000;
const UNKNOWN_TEXT = "The call was interrupted, and its outcome is unknown: it may have run.";

export const UNKNOWN: Outcome = { ...failure(UNKNOWN_TEXT), isUnknown: true };
export const CANCELLED: Outcome = {
  ...failure("The call was cancelled before it ran."),
  cancelled: true,
};
export const NOT_SAVED: Outcome = failure(
  "The call did not run, because the chat could not be saved.",
);

/** Two pages that record one outcome at one place give it one id, and so make no branch. */
export function resultNode(
  parent: NodeRecord,
  callId: string,
  { isFromRoute, ...outcome }: Outcome,
): NewRecord<ResultNode> {
  const sharedId = parent.kind === "result" ? `${parent.id}+${callId}` : factId("result", callId);
  return { ...outcome, kind: "result", callId, id: isFromRoute ? sharedId : undefined };
}

export function failure(text: string): Outcome {
  return { content: toolOutput(text), isError: true };
}

export function denial(reason?: string): Outcome {
  const why = reason ? ` Reason: ${reason}` : "";
  return { ...failure(`The user denied this call.${why}`), denied: true };
}

/** A stored result may lack `isUnknown`, and is then recognised by its text. */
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
  return textsOf(content as Block[]).join("");
}
