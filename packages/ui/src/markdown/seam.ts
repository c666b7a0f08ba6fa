import type { ReplyToken } from "./syntax/tokens.ts";

export interface Seam {
  /** A position in the block's source. */
  at: number;
  /** What the rest needs in front of it to be the same kind of block. */
  carry: string;
}

/** Where a block that is still growing can go on as a second one, near its end. */
export function findSeam(token: ReplyToken): Seam | undefined {
  const { raw } = token;
  const lastLine = raw.trimEnd().lastIndexOf("\n") + 1;
  switch (token.type) {
    case "list":
      // The last item may yet turn out to be a rule, or more of the item before it.
      return seam(token.items.slice(0, -2).reduce((sum, item) => sum + item.raw.length, 0));
    case "table":
      return token.rows.length > 1
        ? seam(lastLine, `${raw.split("\n", 2).join("\n")}\n`)
        : undefined;
    case "blockquote":
      return seam(raw.lastIndexOf("\n>") + 1);
    case "paragraph":
      return seam(lastLine || raw.lastIndexOf(" ") + 1 || raw.lastIndexOf("。") + 1);
    default:
      return undefined;
  }
}

function seam(at: number, carry = ""): Seam | undefined {
  return at > 0 ? { at, carry } : undefined;
}
