import { blocksOf, mapBlocks, storedSourceOf } from "../protocol/stored-file.ts";
import type { Block } from "../protocol/wire.ts";

/** The records with the bytes of each file that the route holds apart from them. */
export async function withStoredFiles<Holder extends object>(
  records: Holder[],
  loadFile: (block: Block) => Promise<Block>,
): Promise<Holder[]> {
  const loaded = new Map<Block, Block>();
  for (const block of records.flatMap(blocksOf).filter(storedSourceOf)) {
    loaded.set(block, await loadFile(block));
  }
  return records.map((record) => mapBlocks(record, (block) => loaded.get(block) ?? block));
}
