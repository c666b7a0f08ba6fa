import type { Block } from "../api/schema.ts";
import type { Prompt } from "../prompt/prompt.ts";

/** What the model said, before it is wrapped as a message. */
export interface Draft {
  content: Block[];
  incomplete: ReadonlySet<Block>;
  stopReason: string;
  outputTokens: number;
  thinkingTokens: number;
  /** The history digest once a client has stored the reply. */
  history?: string;
  /** Whether running code made these calls, with no word from the model. */
  isFromCode?: boolean;
}

/** How much the model may write, and the stop reason if it needs more. */
export function outputRoom({ body, model, tokens }: Prompt): {
  tokens: number;
  stopReason: string;
} {
  const free = model.contextWindow - tokens;
  return free < body.max_tokens
    ? { tokens: free, stopReason: "model_context_window_exceeded" }
    : { tokens: body.max_tokens, stopReason: "max_tokens" };
}
