// A process that appends to one chat in the SQLite file that it is given.
import { sqliteDatabase } from "../../src/sqlite.ts";

const [path, name] = process.argv.slice(2);
const database = sqliteDatabase(path);
const chat = await database.internal.open({ userId: "ann", chatId: "chat" });
for (let at = 0; at < 100; at++) {
  await chat.append([{ v: 1, kind: "shown", id: `${name}-${at}`, at, targetId: "" }], undefined);
  await chat.read({});
}
await database.close();
