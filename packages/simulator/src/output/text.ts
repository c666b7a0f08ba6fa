/** Cuts to at most `length` UTF-16 units without splitting a surrogate pair. */
export function cut(text: string, length: number): string {
  return text.slice(0, Math.max(0, length)).replace(/[\uD800-\uDBFF]$/, "");
}

/** One line of plain text, shortened at a word where it can be. */
export function excerpt(text: string, length: number): string {
  const line = cut(text.trimStart(), length * 4)
    .replace(/[*`#|]/g, "")
    .replace(/\s+/g, " ")
    .trim();
  return line.length <= length ? line : `${cut(line, length).replace(/ \S*$/, "")}…`;
}
