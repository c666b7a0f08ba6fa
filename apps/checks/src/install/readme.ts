import assert from "node:assert/strict";
import { join } from "node:path";
import { codeBlocksOf } from "../support/markdown.ts";

export interface Readme {
  /** The clone that it is in. */
  folder: string;
  /** The fenced block that opens with this path in a comment. */
  file(path: string): string;
  /** The shell command that holds this text. */
  command(text: string): string;
}

export function readReadme(clone: string): Readme {
  const blocks = codeBlocksOf(join(clone, "README.md"));
  const commands = blocks.flatMap(({ language, code }) =>
    language === "sh" ? code.split(/(?<!\\)\n/) : [],
  );
  return {
    folder: clone,
    file: (path) =>
      single(
        blocks.filter((block) => block.path === path),
        path,
      ).code,
    command: (text) =>
      single(
        commands.filter((command) => command.includes(text)),
        text,
      ),
  };
}

function single<T>(found: T[], text: string): T {
  assert.equal(found.length, 1, `README.md should have one sample with "${text}".`);
  return found[0]!;
}

/** Fails where `replaceAll` would do nothing, so that a reworded README cannot weaken a check. */
export function substitute(sample: string, from: string, to: string): string {
  assert.ok(sample.includes(from), `Expected "${from}" in this sample of README.md:\n${sample}`);
  return sample.replaceAll(from, to);
}
