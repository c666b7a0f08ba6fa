import { digest } from "../signing/digest.ts";

/** Repeatable choices and ids: the same seed gives the same sequence. */
export class Dice {
  #state: string;

  constructor(seed: string) {
    this.#state = seed;
  }

  id(prefix = ""): string {
    this.#state = digest(this.#state);
    return prefix + this.#state;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.#below(items.length)]!;
  }

  /** Picks `count` different items. */
  take<Item>(items: readonly Item[], count: number): Item[] {
    const rest = [...items];
    return Array.from({ length: count }, () => rest.splice(this.#below(rest.length), 1)).flat();
  }

  #below(limit: number): number {
    return Number.parseInt(this.id().slice(0, 8), 16) % limit;
  }
}
