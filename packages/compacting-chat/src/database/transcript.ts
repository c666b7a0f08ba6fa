import { type ChatRecord, factId, isNode, type NodeRecord } from "../conversation/records.ts";
import type { Outcome } from "../conversation/tool-results.ts";
import { attachFiles } from "./files.ts";
import { parseBodies } from "./records.ts";
import type { Sql } from "./tables.ts";

/** All of a chat with its files, and with the outcomes that no browser came back for. */
export async function wholeChat(db: Sql, chat: string): Promise<ChatRecord[]> {
  const rows = await db
    .selectFrom("compacting_records")
    .select("body")
    .where("chat", "=", chat)
    .orderBy("seq")
    .execute();
  const records = parseBodies(rows);
  return attachFiles(db, chat, [...records, ...(await unplacedResults(db, chat, records))]);
}

async function unplacedResults(db: Sql, chat: string, stored: ChatRecord[]): Promise<ChatRecord[]> {
  const calls = await db
    .selectFrom("compacting_calls")
    .select(["id", "reply_id", "outcome"])
    .where("chat", "=", chat)
    .where("outcome", "is not", null)
    .execute();
  const nodes = stored.filter(isNode);
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const results = nodes.filter((node) => node.kind === "result");
  const answered = new Set(results.map(({ callId }) => callId));
  const resultAfter = new Map<string | undefined, NodeRecord>(
    results.map((result) => [result.parentId, result]),
  );

  return calls.flatMap(({ id: callId, reply_id, outcome }) => {
    let parent = byId.get(reply_id);
    if (!parent || answered.has(callId)) return [];
    for (let next; (next = resultAfter.get(parent.id)) && next.at > parent.at;) parent = next;
    const result: NodeRecord = {
      ...(JSON.parse(outcome!) as Outcome),
      v: parent.v,
      kind: "result",
      id: factId("result", callId),
      at: parent.at + 0.01,
      parentId: parent.id,
      setup: parent.setup,
      callId,
    };
    resultAfter.set(parent.id, result);
    return [result];
  });
}
