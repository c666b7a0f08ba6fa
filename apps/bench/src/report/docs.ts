import { readFile, writeFile } from "node:fs/promises";

const PAGE = new URL("../../../../docs/performance.md", import.meta.url);

/** Replaces what stands between `<!-- name -->` and `<!-- /name -->`, for each table. */
export async function writeTables(tables: Map<string, string>): Promise<void> {
  let page = await readFile(PAGE, "utf8");
  for (const [name, table] of tables) {
    const [open, close] = [`<!-- ${name} -->`, `<!-- /${name} -->`];
    const [start, end] = [page.indexOf(open), page.indexOf(close)];
    if (start < 0 || end < start) throw new Error(`docs/performance.md lacks ${open} or ${close}.`);
    page = `${page.slice(0, start)}${open}\n\n${table}\n\n${page.slice(end)}`;
  }
  await writeFile(PAGE, page);
}
