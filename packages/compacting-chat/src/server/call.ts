import type { ChatError } from "../protocol/errors.ts";
import type { ChatContext, ChatHandlerOptions } from "./options.ts";
import type { Seals } from "./seals.ts";

/** An admitted request: what every step of serving it needs. */
export interface Call {
  options: ChatHandlerOptions;
  context: ChatContext;
  seals: Seals;
  maxBytes: number;
  report: (error: ChatError) => void;
}
