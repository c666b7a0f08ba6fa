import type { Pace, Script, SimulatedRequest, StreamEvent } from "compacting-chat-simulator";
import { answer } from "./answer.ts";
import { type Conditions, CONDITIONS_HEADER, readConditions } from "./conditions.ts";
import { readQuestion } from "./question.ts";

const PACES: Record<Conditions["speed"], Pace> = {
  slow: { firstTokenMs: 1000, deltaMs: 200 },
  natural: "natural",
  instant: "instant",
};

const FAULTS: Partial<Record<Conditions["failure"], Script>> = {
  "summary-overloaded": { error: { status: 529 } },
  "summary-refused": { stopReason: "refusal" },
  "reply-overloaded": { error: { status: 529 } },
  "reply-cut": { fail: { at: endsParagraph, with: "reset" } },
};

/** Scripts the simulator. It writes the summaries itself, from the conversation. */
export function respond({ kind, body, headers }: SimulatedRequest): Script {
  const { summarySeconds, speed, failure } = readConditions(headers[CONDITIONS_HEADER]);
  const fault = failure.startsWith(kind) ? FAULTS[failure] : undefined;
  return kind === "summary"
    ? { delayMs: summarySeconds * 1000, ...fault }
    : { content: answer(readQuestion(body)), pace: PACES[speed], ...fault };
}

function endsParagraph(event: StreamEvent): boolean {
  if (event.type !== "content_block_delta" || event.delta.type !== "text_delta") return false;
  return event.delta.text.includes("\n");
}
