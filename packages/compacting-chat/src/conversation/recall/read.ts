import * as v from "valibot";
import { textBlock } from "../../protocol/blocks.ts";
import type { Block } from "../../protocol/wire.ts";
import { headingsFor } from "../search/format-hits.ts";
import { loadTexts, type RecallSource } from "./branch-parts.ts";
import { type Excerpt, splitIntoPages } from "./pages.ts";
import type { Part } from "./parts.ts";

const position = v.pipe(v.number(), v.integer(), v.minValue(1));
export const readInput = v.object({
  from: position,
  to: v.nullish(position),
  page: v.nullish(position, 1),
});

/** What a recall call found, or what to tell the model of its mistake. */
export type Found = { content: string | Block[]; parts: Part[] } | { mistake: string };

/** One page of the messages from `from` to `to`. */
export async function readMessages(
  source: RecallSource,
  branch: Part[],
  { from, to, page }: v.InferOutput<typeof readInput>,
  signal: AbortSignal,
): Promise<Found> {
  const parts = branch.filter(({ number }) => number >= from && number <= (to ?? from));
  await loadTexts(source, parts, signal);
  const pages = splitIntoPages(parts);
  if (pages.length === 0) {
    const last = branch.at(-1)?.number ?? 0;
    return { mistake: `There is nothing to read there. The last message is #${last}.` };
  }
  const excerpts = pages[page - 1];
  if (!excerpts) return { mistake: `The last page of these messages is page ${pages.length}.` };

  const content = await blocksOfPage(source, excerpts);
  if (pages.length > 1) {
    const next = page < pages.length ? ` For more, ask again with page ${page + 1}.` : "";
    content.push(textBlock(`[Page ${page} of ${pages.length}.${next}]`));
  }
  return { content, parts: excerpts.map(({ part }) => part) };
}

async function blocksOfPage({ loadFile }: RecallSource, excerpts: Excerpt[]): Promise<Block[]> {
  const headingOf = headingsFor();
  const blocks: Block[] = [];
  for (const { part, start, end } of excerpts) {
    const heading = headingOf(part) + (start > 0 ? ", continued" : "");
    blocks.push(textBlock(`${heading}\n${part.text.slice(start, end)}`.toWellFormed()));
    if (part.file) blocks.push(withoutBreakpoint(await loadFile(part.file)));
  }
  return blocks;
}

/** A request may have four cache breakpoints, and a copy of a block must not add one. */
function withoutBreakpoint(file: Block): Block {
  return { ...file, cache_control: undefined } as Block;
}
