import type { Token } from "marked";
import type { ReplyToken } from "./syntax/tokens.ts";

export type Direction = "ltr" | "rtl";

/** Hebrew, Arabic, and the other scripts that are written from the right. */
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;
/** Technical writing in those scripts is full of English names, so a minority of words decides. */
const RIGHT_TO_LEFT_SHARE = 1 / 3;

/**
 * Goes by the words outside code and addresses. `dir="auto"` goes by the first letter, and so
 * lays out an Arabic sentence that begins with "React" backwards.
 */
export function directionOf(tokens: Token[]): Direction | undefined {
  if (!tokens.some(({ raw }) => RIGHT_TO_LEFT.test(raw))) {
    return tokens.some(({ raw }) => /\p{L}/u.test(raw)) ? "ltr" : undefined;
  }
  const words = proseOf(tokens)
    .split(/\s+/)
    .filter((word) => /\p{L}/u.test(word));
  const fromRight = words.filter((word) => RIGHT_TO_LEFT.test(word));
  return fromRight.length > words.length * RIGHT_TO_LEFT_SHARE ? "rtl" : "ltr";
}

function proseOf(tokens: Token[]): string {
  return (tokens as ReplyToken[])
    .map((token) => {
      if (token.type === "list") return proseOf(token.items);
      if (token.type === "table") {
        return proseOf([token.header, ...token.rows].flat().flatMap((cell) => cell.tokens));
      }
      if (token.type === "link" && token.raw === token.text) return "";
      if ("tokens" in token && token.tokens) return proseOf(token.tokens);
      return token.type === "text" ? token.raw : "";
    })
    .join(" ");
}
