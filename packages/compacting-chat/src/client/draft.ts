import type { Block } from "../protocol/wire.ts";
import { createPartialInput, type PartialInput } from "./partial-input.ts";

export interface Draft {
  open(block: Block): void;
  write(text: string): void;
  close(block: Block, incomplete?: boolean): void;
  /** Stops painting. A block still open is incomplete, unless it is text. */
  finish(): { content: Block[]; incomplete: Block[] };
}

/** Gathers a streaming reply. Uses timers and not frames, which a hidden tab does not have. */
export function createDraft(throttleMs: number, paint: (content: Block[]) => void): Draft {
  const closed: Block[] = [];
  const incomplete: Block[] = [];
  const begun = new Set<string>();
  let opened: Block | undefined;
  let text = "";
  let input: PartialInput | undefined;
  let paintedAt = -Infinity;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function current(): Block | undefined {
    if (opened?.type === "text") return { ...opened, text };
    if (opened?.type === "thinking") return { ...opened, thinking: text };
    return opened && input ? ({ ...opened, input: input.read() } as Block) : opened;
  }

  function paintNow(): void {
    clearTimeout(timer);
    timer = undefined;
    paintedAt = performance.now();
    const block = current();
    paint(block ? [...closed, block] : [...closed]);
  }

  function paintSoon(): void {
    const wait = paintedAt + throttleMs - performance.now();
    if (wait <= 0) paintNow();
    else timer ??= setTimeout(paintNow, wait);
  }

  /** The first words of thinking, of text and of tool input are never held back. */
  function grew(): void {
    if (begun.has(opened!.type)) return paintSoon();
    begun.add(opened!.type);
    paintNow();
  }

  function settle(block: Block | undefined, isIncomplete: boolean | undefined): void {
    if (block) closed.push(block);
    if (block && isIncomplete) incomplete.push(block);
    input?.close();
    opened = input = undefined;
  }

  return {
    open(block) {
      opened = block;
      text = block.type === "text" ? block.text : "";
      paintSoon();
    },
    write(more) {
      if (!opened) return;
      if ("input" in opened) return (input ??= createPartialInput(grew)).write(more);
      text += more;
      grew();
    },
    close(block, isIncomplete) {
      settle(isIncomplete ? (current() ?? block) : block, isIncomplete);
      paintSoon();
    },
    finish() {
      clearTimeout(timer);
      // A stream can break between the halves of a surrogate pair.
      text = text.toWellFormed();
      settle(current(), opened?.type !== "text");
      return { content: closed, incomplete };
    },
  };
}
