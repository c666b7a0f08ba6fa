import { ChatError, type ChatErrorCode, messageOf } from "./errors.ts";

export const MAX_DEPTH = 128;
const MAX_VALUES = 2_000_000;

/** Parses JSON from a source that is not trusted. `subject` opens the error message. */
export function parseJson(text: string, code: ChatErrorCode, subject: string): unknown {
  try {
    const { depth, values } = shapeOf(text);
    if (depth > MAX_DEPTH) throw new Error(`over ${MAX_DEPTH} levels deep`);
    if (values > MAX_VALUES) throw new Error(`over ${MAX_VALUES} values`);
    // The API refuses half of a surrogate pair, as `slice` leaves it. JSON holds one as an escape.
    return JSON.parse(text, /\\ud[89a-f]/i.test(text) ? wellFormed : undefined);
  } catch (error) {
    throw new ChatError(code, `${subject} is not usable JSON: ${messageOf(error)}`);
  }
}

function wellFormed(_key: string, value: unknown): unknown {
  return typeof value === "string" ? value.toWellFormed() : value;
}

/**
 * A few megabytes of brackets would take gigabytes to parse, so they are counted beforehand. The
 * count stops once it is past what `parseJson` takes.
 */
export function shapeOf(text: string): { depth: number; values: number } {
  let level = 0;
  let depth = 0;
  let values = 0;
  for (let index = 0; index < text.length && depth <= MAX_DEPTH && values <= MAX_VALUES; index++) {
    const char = text[index];
    if (char === '"') index = endOfString(text, index);
    else if (char === "]" || char === "}") level--;
    else if (char === "[" || char === "{" || char === ",") {
      values++;
      if (char !== ",") depth = Math.max(depth, ++level);
    }
  }
  return { depth, values };
}

function endOfString(text: string, start: number): number {
  for (let end = text.indexOf('"', start + 1); end >= 0; end = text.indexOf('"', end + 1)) {
    let backslashes = 0;
    while (text[end - backslashes - 1] === "\\") backslashes++;
    if (backslashes % 2 === 0) return end;
  }
  return text.length;
}
