/** Keeps a statement under both databases' limits on parameters. */
const ROWS_PER_STATEMENT = 1000;

/** Runs a statement for each part of a list, and none for an empty list. */
export async function inBatches<Item, Row>(
  items: Item[],
  query: (batch: Item[]) => { execute(): Promise<Row[]> },
): Promise<Row[]> {
  const rows: Row[][] = [];
  for (let start = 0; start < items.length; start += ROWS_PER_STATEMENT) {
    rows.push(await query(items.slice(start, start + ROWS_PER_STATEMENT)).execute());
  }
  return rows.flat();
}

/** Postgres refuses the character 0 in text. */
export function asColumnText(text: string): string {
  return text.replaceAll("\0", " ");
}
