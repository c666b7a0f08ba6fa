import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";

export interface Readme {
  /** The fenced block that opens with this path in a comment. */
  file(path: string): string;
  /** The shell command that holds this text. */
  command(text: string): string;
}

export function readReadme(clone: string): Readme {
  const markdown = readFileSync(join(clone, "README.md"), "utf8");
  const blocks = [...markdown.matchAll(/^```(\w+)\n(.*?)^```$/gms)];
  const files = blocks.map(([, , code]) => code!);
  const commands = blocks.flatMap(([, language, code]) =>
    language === "sh" ? code!.split(/(?<!\\)\n/) : [],
  );
  return {
    file: (path) => single(files, `// ${path}\n`),
    command: (text) => single(commands, text),
  };
}

function single(samples: string[], text: string): string {
  const found = samples.filter((sample) => sample.includes(text));
  assert.equal(found.length, 1, `README.md should have one sample with ${JSON.stringify(text)}.`);
  return found[0]!;
}

/** Fails where `replaceAll` would do nothing, so that a reworded README cannot weaken a check. */
export function substitute(sample: string, from: string, to: string): string {
  assert.ok(sample.includes(from), `Expected "${from}" in this sample of README.md:\n${sample}`);
  return sample.replaceAll(from, to);
}
