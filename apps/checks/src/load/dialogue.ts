// What is said in the load run. Each message has a tag, so any history shows what it lacks or repeats.

const TAG = /\[(\w+) (question|order|answer) (\d+)\]/g;
const FILLER = " Stir, taste and season again.".repeat(12);

export type Part = "question" | "order" | "answer";

export interface Tag {
  chat: string;
  part: Part;
  turn: number;
}

export function tag({ chat, part, turn }: Tag): string {
  return `[${chat} ${part} ${turn}]`;
}

export function tagsIn(text: string): Tag[] {
  return [...text.matchAll(TAG)].map(([, chat, part, turn]) => ({
    chat: chat!,
    part: part as Part,
    turn: Number(turn),
  }));
}

export function say(what: Tag): string {
  return what.part === "order" ? tag(what) : tag(what) + FILLER;
}

/** All that a chat says in this many turns. Every fourth turn calls the server tool. */
export function dialogue(chat: string, turns: number): Tag[] {
  return Array.from({ length: turns }, (_, index) => index + 1).flatMap((turn) => {
    const parts: Part[] = turn % 4 === 2 ? ["question", "order", "answer"] : ["question", "answer"];
    return parts.map((part) => ({ chat, part, turn }));
  });
}
