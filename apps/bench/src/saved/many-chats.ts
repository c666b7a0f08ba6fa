import assert from "node:assert/strict";
import { urlOf } from "checks/src/load/postgres.ts";
import { type ChatRecord, createChat } from "compacting-chat/core";
import { postgresDatabase } from "compacting-chat/postgres";
import type { ChatInfo } from "compacting-chat/storage";
import { Pool } from "pg";
import { toInitialMessages, transcript } from "../fixtures.ts";
import { ms } from "../report/format.ts";
import type { Backend } from "./backend.ts";
import { storageOf } from "./clients.ts";
import { type Job, medianOfRepeats, timeOf } from "./job.ts";

const MESSAGES = 10;
const PAGE = 50;
const WRITERS = 8;
const NEIGHBOUR_CHATS = 100;
/** Only the oldest chat holds it, so a search cannot stop early. */
const RARE_WORD = "saffron";

export const manyChats: Job = {
  works: [
    { name: "`list`, the first page", grows: 1, format: ms },
    { name: "`list`, the last page", grows: 1, format: ms },
    { name: "`search`, a common word", grows: 1, format: ms },
    { name: "`search`, a word in one chat", grows: 10, format: ms },
    { name: `The same, by another user with ${NEIGHBOUR_CHATS} chats`, grows: 1, format: ms },
    { name: "`deleteUser`", grows: 10, format: ms },
  ],
  usual: 1000,
  unit: "chats",
  async measure({ backend, runs }, size) {
    const [user, neighbour] = [`owner of ${size}`, `neighbour of ${size}`];
    await saveChats(backend, neighbour, NEIGHBOUR_CHATS);
    await saveChats(backend, user, size);
    // Postgres does this by itself within a minute.
    await backend.postgres.query("analyze");

    const storage = storageOf(backend.url, user);
    const after = (await storage.list()).at(-PAGE - 1);
    const time = (count: number, ask: () => Promise<ChatInfo[]>): Promise<number> =>
      medianOfRepeats(5 * runs, () =>
        timeOf(async () => assert.equal((await ask()).length, count)),
      );
    return [
      await time(PAGE, () => storage.list(undefined, { limit: PAGE })),
      await time(PAGE, () => storage.list(undefined, { limit: PAGE, after })),
      await time(PAGE, () => storage.search("garlic")),
      await time(1, () => storage.search(RARE_WORD)),
      await time(1, () => storageOf(backend.url, neighbour).search(RARE_WORD)),
      await timeDeletion(backend, user),
    ];
  },
};

async function saveChats({ url }: Backend, user: string, count: number): Promise<void> {
  const storage = storageOf(url, user);
  await storage.append({ id: "oldest" }, await recordsOf(` Add ${RARE_WORD}.`));
  const records = await recordsOf("");
  let saved = 1;
  async function write(): Promise<void> {
    while (saved < count) await storage.append({ id: `chat ${saved++}` }, records);
  }
  await Promise.all(Array.from({ length: WRITERS }, write));
}

/** The records of a chat whose last message has this added to it. */
async function recordsOf(ending: string): Promise<ChatRecord[]> {
  const history = transcript(MESSAGES);
  history.at(-1)!.text += ending;
  const chat = createChat({ initialMessages: toInitialMessages(history) });
  chat.close();
  const exported = new Response(await chat.getState().exportChat());
  return ((await exported.json()) as { records: ChatRecord[] }).records;
}

async function timeDeletion({ postgres }: Backend, userId: string): Promise<number> {
  const pool = new Pool({ connectionString: urlOf(postgres) });
  await using _ = { [Symbol.asyncDispose]: () => pool.end() };
  const database = postgresDatabase(pool);
  assert.equal((await database.listChats({ userId, limit: PAGE })).length, PAGE);
  const elapsed = await timeOf(() => database.deleteUser(userId));
  assert.deepEqual(await database.listChats({ userId }), []);
  return elapsed;
}
