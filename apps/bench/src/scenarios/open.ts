import { bytes, number, spread, staysWithin } from "../report/format.ts";
import { type SavedChat, saveChat } from "../saved-chat.ts";
import { type Goal, interleave, medianOf, type Scenario } from "../scenario.ts";
import type { Cost } from "../tab.ts";

const SIZES = [500, 50_000];
/** An opening is short, and its time varies. */
const LAPS_PER_RUN = 3;

export const open: Scenario = async (rig, runs) => {
  const table = [["From", "Messages", "Time", "CPU", "Heap"]];
  const goals: Goal[] = [];

  for (const keptIn of ["IndexedDB", "the server"] as const) {
    await using tabs = new AsyncDisposableStack();
    const chats: SavedChat[] = [];
    for (const size of SIZES) chats.push(tabs.use(await saveChat(rig, keptIn, size)));
    const laps = [...(await interleave(chats, runs * LAPS_PER_RUN, reopen)).values()];

    for (const [index, own] of laps.entries()) {
      table.push([
        keptIn,
        number(SIZES[index]!),
        spread(own.map(({ elapsedMs }) => elapsedMs)),
        spread(own.map(({ cpuMs }) => cpuMs)),
        bytes(medianOf(own, "heap")),
      ]);
    }
    const goal = (name: string, key: "elapsedMs" | "heap"): Goal => {
      const [short, long] = laps.map((own) => medianOf(own, key));
      return staysWithin(
        `Opening 50,000 messages from ${keptIn}, ${name}, against 500`,
        1.5,
        long!,
        short!,
      );
    };
    goals.push(goal("time", "elapsedMs"), goal("heap", "heap"));
  }
  return { table, goals };
};

/** The cost of opening the chat in a page that has just loaded, and the heap that it adds. */
async function reopen(chat: SavedChat): Promise<Cost & { heap: number }> {
  await chat.reload();
  const before = await chat.heap();
  const cost = await chat.costOf(chat.open);
  return { ...cost, heap: (await chat.heap()) - before };
}
