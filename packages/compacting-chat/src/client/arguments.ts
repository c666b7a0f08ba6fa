import { ChatError } from "../protocol/errors.ts";
import type { ChatOptions } from "./options.ts";
import type { MessageInput } from "./state.ts";

/** What a caller gave to send, or the error that says why it is no message. */
export function inputOf(message: unknown): { text: string; files?: File[] } | ChatError {
  const given = (typeof message === "string" ? { text: message } : Object(message)) as MessageInput;
  const text = given.text ?? "";
  if (typeof text !== "string" || !("text" in given || "files" in given)) {
    return new ChatError("invalid-data", "A message is a string, or `{ text: string, files }`.");
  }
  // A file input gives null for its files, and undefined for a file that it does not have.
  const files =
    given.files && (Symbol.iterator in Object(given.files) ? [...given.files] : [given.files]);
  return { text, files: files?.filter(Boolean) as File[] | undefined };
}

/** A limit that is not a number would be no limit at all. */
export function badNumber({ maxSteps, compaction }: ChatOptions): ChatError | undefined {
  const { atTokens, keepTurns } = compaction ?? {};
  for (const [name, value] of Object.entries({ maxSteps, atTokens, keepTurns })) {
    const least = name === "keepTurns" ? 0 : 1;
    const given = value ?? least;
    if (typeof given !== "number" || !(given >= least)) {
      return new ChatError("misconfigured", `Set \`${name}\` to a number, ${least} or more.`);
    }
  }
  return undefined;
}
