import { replaceVerbatim } from "./formulas.ts";

/** Stands for a pipe that is part of a cell while the row is split. No text contains it. */
export const KEPT_PIPE = "\0";

const SEPARATOR = /(?<!\\)\|/g;

export function countCells(row: string): number {
  return row
    .trim()
    .replace(/^\||(?<!\\)\|$/g, "")
    .split(SEPARATOR).length;
}

/**
 * GitHub drops the cells that a row has too many. Here, such a row first keeps the pipes in its
 * code and formulas, and whatever is still left over joins its last cell.
 */
export function keepPipes(row: string, columns: number): string {
  const isTooWide = countCells(row) > columns;
  const kept = replaceVerbatim(row, (span, kind) => {
    // In a formula, `\|` is a double bar and not an escape.
    const withBars = kind === "formula" ? span.replaceAll("\\|", `\\${KEPT_PIPE}`) : span;
    return isTooWide ? withBars.replace(SEPARATOR, KEPT_PIPE) : withBars;
  });
  if (!isTooWide) return kept;

  const first = kept.length - kept.trimStart().length;
  const last = kept.trimEnd().length - 1;
  let cells = 1;
  return kept.replace(SEPARATOR, (pipe, index: number) => {
    if (index === first || index === last) return pipe;
    cells += 1;
    return cells > columns ? KEPT_PIPE : pipe;
  });
}
