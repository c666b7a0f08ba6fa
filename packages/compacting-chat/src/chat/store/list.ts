const CHUNK = 512;

/**
 * An immutable list in chunks. A change copies the chunks that it touches, where an array would
 * copy all 50,000 messages of a long chat for each word of a reply.
 */
export class List<T> {
  readonly length: number;
  readonly #chunks: T[][];
  #array: T[] | undefined;

  constructor(chunks: T[][] = [], length = 0) {
    this.#chunks = chunks;
    this.length = length;
  }

  at(index: number): T | undefined {
    const position = index < 0 ? this.length + index : index;
    return this.#chunks[Math.floor(position / CHUNK)]?.[position % CHUNK];
  }

  /** The list at this length with these items, by index. It is this list if nothing changes. */
  with(length: number, items: Iterable<[number, T]>): List<T> {
    const changes = [...items].filter(([index, item]) => this.at(index) !== item);
    if (changes.length === 0 && length === this.length) return this;
    const chunks = this.#chunks.slice(0, Math.ceil(length / CHUNK));
    for (const [index, item] of changes) {
      const number = Math.floor(index / CHUNK);
      if (chunks[number] === this.#chunks[number]) chunks[number] = [...(chunks[number] ?? [])];
      chunks[number]![index % CHUNK] = item;
    }
    const last = chunks.length - 1;
    if (last >= 0) chunks[last] = chunks[last]!.slice(0, length - last * CHUNK);
    return new List(chunks, length);
  }

  /** The items of both lists at the positions where they differ. */
  differences(other: List<T>): T[] {
    const count = Math.max(this.#chunks.length, other.#chunks.length);
    return Array.from({ length: count }).flatMap((_, number) => {
      const [a = [], b = []] = [this.#chunks[number], other.#chunks[number]];
      if (a === b) return [];
      return [...a.filter((item, i) => item !== b[i]), ...b.filter((item, i) => item !== a[i])];
    });
  }

  /** Made on first use, and the same array after that. */
  toArray(): T[] {
    return (this.#array ??= ([] as T[]).concat(...this.#chunks));
  }
}
