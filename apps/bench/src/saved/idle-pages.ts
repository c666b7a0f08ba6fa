import { setTimeout as sleep } from "node:timers/promises";
import { until } from "checks/src/support/check.ts";
import type { Chat } from "compacting-chat/core";
import { transcript } from "../fixtures.ts";
import { bytes, ms, number } from "../report/format.ts";
import { openChat } from "./clients.ts";
import type { Job } from "./job.ts";

const IDLE_SECONDS = 5;

/** Each page is another user's, and is in view. */
export const idlePages: Job = {
  works: [
    { name: "Idle pages: queries a second", grows: 1, format: (count) => number(count, 1) },
    { name: "Idle pages: CPU a second, with Postgres", grows: 10, format: ms },
    { name: "Idle pages: the route's heap", grows: 10, format: bytes },
  ],
  usual: 100,
  unit: "pages",
  async measure({ backend }, size) {
    const untilOpen = (count: number): Promise<void> =>
      until(`${count} open pages`, async () => (await backend.stats()).open === count);
    const history = transcript(2);
    const chats: Chat[] = [];
    while (chats.length < size) {
      chats.push(await openChat(backend.url, { user: `idle ${chats.length} of ${size}`, history }));
    }
    await untilOpen(size);
    // By then each page has heard of its own writes.
    await sleep(1000);

    const before = { ...backend.cpu(), ...(await backend.stats()) };
    await sleep(IDLE_SECONDS * 1000);
    const after = { ...(await backend.stats()), ...backend.cpu() };
    const rateOf = (key: keyof typeof before): number => (after[key] - before[key]) / IDLE_SECONDS;

    const heap = await backend.heap();
    for (const chat of chats) chat.close();
    await untilOpen(0);
    return [rateOf("queries"), rateOf("route") + rateOf("stores"), heap - (await backend.heap())];
  },
};
