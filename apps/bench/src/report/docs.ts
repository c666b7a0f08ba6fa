import { readFile, writeFile } from "node:fs/promises";

const PAGE = new URL("../../../../docs/performance.md", import.meta.url);

/** Throws if the page has no place for one of these tables. */
export async function checkMarkers(names: string[]): Promise<void> {
  const page = await readFile(PAGE, "utf8");
  for (const name of names) withTable(page, name, "");
}

export async function writeTables(tables: Map<string, string>): Promise<void> {
  let page = await readFile(PAGE, "utf8");
  for (const [name, table] of tables) page = withTable(page, name, table);
  await writeFile(PAGE, page);
}

/** Replaces what stands between `<!-- name -->` and `<!-- /name -->`. */
function withTable(page: string, name: string, table: string): string {
  const [open, close] = [`<!-- ${name} -->`, `<!-- /${name} -->`];
  const [start, end] = [page.indexOf(open), page.indexOf(close)];
  if (start < 0 || end < start) throw new Error(`docs/performance.md lacks ${open} or ${close}.`);
  return `${page.slice(0, start)}${open}\n\n${table}\n\n${page.slice(end)}`;
}
