import { basename, dirname, join } from "node:path";
import type { CodeBlock } from "../support/markdown.ts";

const EXTENSIONS: Record<string, string> = { ts: "ts", typescript: "ts", tsx: "tsx" };

/** A page's TypeScript blocks, by file name. Each keeps the line numbers that it has on the page. */
export function samplesOf(blocks: CodeBlock[]): Map<string, string> {
  const files = new Map<string, string>();
  for (const { language, code, line, path } of blocks) {
    const extension = EXTENSIONS[language];
    if (!extension) continue;
    const name = path ?? `sample.${extension}`;
    // A page may show a file twice. Both are checked, and imports reach the earlier one.
    const unique = files.has(name) ? join(dirname(name), `${line}-${basename(name)}`) : name;
    files.set(unique, "\n".repeat(line) + code);
  }
  return files;
}

/** Turns the compiler's `sample.ts(12,3)` into `page.md:12:3`. */
export function pointAtPage(output: string, page: string): string {
  return output.replaceAll(/^(?!\.\.\/)\S+\.tsx?\((\d+),(\d+)\)/gm, `${page}:$1:$2`);
}
