import type { Block } from "../api/schema.ts";

export const CHARS_PER_TOKEN = 4;

export function countText(text: string): number {
  return Math.ceil(text.length / CHARS_PER_TOKEN);
}

export function countJson(value: object): number {
  return countText(JSON.stringify({ ...value, cache_control: undefined }));
}

/** `known` holds the blocks whose cost does not show in their text: thinking and media. */
export function countBlock(block: Block, known?: ReadonlyMap<Block, number>): number {
  const cost = known?.get(block);
  if (cost !== undefined) return cost;
  switch (block.type) {
    case "text":
      return countText(block.text);
    case "compaction":
      return countText(block.content ?? "") + sum(block.tool_changes ?? [], countJson);
    case "tool_result":
      return countText(block.tool_use_id) + sum(block.content ?? [], (it) => countBlock(it, known));
    default:
      return countJson(block);
  }
}

export function sum<Item>(items: readonly Item[], count: (item: Item) => number): number {
  return items.reduce((total, item) => total + count(item), 0);
}
