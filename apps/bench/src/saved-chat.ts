import type { Opening } from "./page/lab.tsx";
import { KEPT_TURNS } from "./race.ts";
import type { Rig } from "./rig.ts";
import { openTab, type Tab } from "./tab.ts";

export interface SavedChat extends Tab {
  /** Opens it with `<Chat>`, and resolves once its last message is painted. */
  open: () => Promise<void>;
}

let count = 0;

/** A freshly loaded page whose storage holds a chat of this many messages. */
export async function saveChat(
  rig: Rig,
  keptIn: Opening["keptIn"],
  messages: number,
  { isSummarized = false } = {},
): Promise<SavedChat> {
  const tab = await openTab(rig, "lab");
  const chat = { id: `saved-${count++}`, keptIn };
  const lastId = await tab.page.evaluate(
    async ({ keepTurns, ...opening }) => {
      await lab.open({ ...opening, isHeadless: true });
      if (keepTurns) await lab.chat().compact({ keepTurns });
      const id = lab.chat().messageIds.at(-1)!;
      // Initial messages are saved once the chat builds on them.
      lab.chat().switchBranch(id);
      await lab.close();
      return id;
    },
    { ...chat, messages, keepTurns: isSummarized ? KEPT_TURNS : undefined },
  );
  await tab.reload();

  async function open(): Promise<void> {
    const shownId = await tab.page.evaluate(async (opening) => {
      await lab.open(opening);
      await lab.settle();
      return lab.chat().messageIds.at(-1);
    }, chat);
    if (shownId !== lastId) throw new Error("The saved chat did not open at its last message.");
  }

  return { ...tab, open };
}
