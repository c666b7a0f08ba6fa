import { ChatError, type ChatErrorCode, messageOf } from "./errors.ts";

export const MAX_DEPTH = 128;
const LIMITS: Shape = { depth: MAX_DEPTH, values: 2_000_000 };

interface Shape {
  depth: number;
  values: number;
}

/** Parses JSON from a source that is not trusted. `subject` opens the error message. */
export function parseJson(
  text: string,
  code: ChatErrorCode,
  subject: string,
  limits = LIMITS,
): unknown {
  try {
    const { depth, values } = shapeOf(text, limits);
    if (depth > limits.depth) throw new Error(`over ${limits.depth} levels deep`);
    if (values > limits.values) throw new Error(`over ${limits.values} values`);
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
 * count stops once it is past a limit.
 */
export function shapeOf(text: string, limits = LIMITS): Shape {
  let level = 0;
  let depth = 0;
  let values = 0;
  for (
    let index = 0;
    index < text.length && depth <= limits.depth && values <= limits.values;
    index++
  ) {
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
