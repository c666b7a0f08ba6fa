import type { RunState } from "../../protocol/run.ts";
import type { Block } from "../../protocol/wire.ts";
import { createPartialInput, type PartialInput } from "./partial-input.ts";

export interface Painter {
  update: (run: RunState) => void;
  /** Paints what is still held back, and nothing after that. */
  finish: () => void;
}

/**
 * Passes a streaming reply on at most once in `throttleMs`, with its tool input or structured output
 * parsed as far as it has come. Uses timers and not frames, which a hidden tab does not have.
 */
export function createPainter(throttleMs: number, paint: (run: RunState) => void): Painter {
  const typesBegun = new Set<string>();
  let latest: RunState | undefined;
  let input: { parser: PartialInput; position: number; length: number } | undefined;
  let output: unknown;
  let paintedAt = -Infinity;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function paintNow(): void {
    clearTimeout(timer);
    timer = undefined;
    paintedAt = performance.now();
    if (input && latest!.open?.block.type === "text") output = input.parser.read();
    const run = { ...latest!, output };
    if (!run.open || !input || run.open.block.type === "text") return paint(run);
    const block = { ...run.open.block, input: input.parser.read() } as Block;
    paint({ ...run, open: { ...run.open, block } });
  }

  function paintSoon(): void {
    const wait = paintedAt + throttleMs - performance.now();
    if (wait <= 0) paintNow();
    else timer ??= setTimeout(paintNow, wait);
  }

  /** The first words of thinking, of text and of tool input are never held back. */
  function paintGrowth(type: string): void {
    if (typesBegun.has(type)) return paintSoon();
    typesBegun.add(type);
    paintNow();
  }

  function closeInput(): void {
    input?.parser.close();
    input = undefined;
  }

  function parseInput(type: string, json: string, position: number): void {
    input ??= { parser: createPartialInput(() => paintGrowth(type)), position, length: 0 };
    input.parser.write(json.slice(input.length));
    input.length = json.length;
  }

  return {
    update(run) {
      latest = run;
      const { open, blocks } = run;
      if (input?.position !== blocks.length) closeInput();
      if (!open?.text) paintSoon();
      else if ("input" in open.block) parseInput(open.block.type, open.text, blocks.length);
      else {
        if (input || isOutput(run)) parseInput(open.block.type, open.text, blocks.length);
        paintGrowth(open.block.type);
      }
    },
    finish() {
      if (timer) paintNow();
      closeInput();
    },
  };
}

/** Words before a tool call are prose, even under an output format. */
function isOutput({ accepted, open }: RunState): boolean {
  return (
    accepted?.hasOutputFormat === true && open?.block.type === "text" && /^\s*[{[]/.test(open.text)
  );
}
