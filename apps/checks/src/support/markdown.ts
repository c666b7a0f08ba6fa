import { readFileSync } from "node:fs";
import { fromMarkdown } from "mdast-util-from-markdown";
import { visit } from "unist-util-visit";

export interface CodeBlock {
  language: string;
  code: string;
  /** The line of the opening fence. */
  line: number;
  /** The file that the block names in a comment on its first line. */
  path: string | undefined;
}

export function codeBlocksOf(page: string): CodeBlock[] {
  const blocks: CodeBlock[] = [];
  visit(fromMarkdown(readFileSync(page)), "code", ({ lang, value, position }) => {
    const path = value.match(/^\/\/ ((?:[\w[\]()-]+\/)*[\w.-]+\.tsx?)\n/)?.[1];
    blocks.push({ language: lang ?? "", code: value, line: position!.start.line, path });
  });
  return blocks;
}
