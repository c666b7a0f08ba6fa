import { type Growth, growthResult } from "../report/growth.ts";
import { startBackend } from "../saved/backend.ts";
import { idlePages } from "../saved/idle-pages.ts";
import { longChat } from "../saved/long-chat.ts";
import { manyChats } from "../saved/many-chats.ts";
import type { Scenario } from "../scenario.ts";

export const database: Scenario = async ({ model }, runs) => {
  await using backend = await startBackend(model, { library: "ours", hasLookups: true });
  const setting = { backend, model, runs };
  const rows: Growth[] = [];
  // The deletions come last, since Postgres is busy cleaning up after them.
  for (const job of [idlePages, longChat, manyChats]) {
    const { usual, unit } = job;
    const [small, large] = [
      await job.measure(setting, usual),
      await job.measure(setting, usual * 10),
    ];
    for (const [index, work] of job.works.entries()) {
      rows.push({ ...work, usual, unit, costs: [small[index]!, large[index]!] });
    }
  }
  return growthResult("Database work that grows faster than its job", rows);
};
