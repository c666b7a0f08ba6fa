import { sql } from "kysely";
import { createLog, type Log, retrievedIn } from "../conversation/log.ts";
import {
  type ChatRecord,
  factId,
  isNode,
  NODE_KINDS,
  type NodeRecord,
} from "../conversation/records.ts";
import { ChatError } from "../protocol/errors.ts";
import { inChat, parseBodies, recordsById } from "./records.ts";
import { asColumnText } from "./statements.ts";
import type { Sql } from "./tables.ts";

/** Far more than any request holds. A branch that was never summarised is read whole. */
const MAX_BRANCH_BYTES = 256 * 1024 * 1024;

/** What a request says of its prompt. */
export interface BranchQuery {
  tipId: string | undefined;
  summaryId: string | undefined;
  setAside: string[] | undefined;
  retrievedBy?: string;
}

export interface Branch {
  log: Log;
  /** Parents that are not stored, and a run whose retrieved blocks are not. */
  missing: string[];
}

/** The records that a prompt is derived from: the summary, the nodes after it, and notes on them. */
export async function loadBranch(db: Sql, chat: string, query: BranchQuery): Promise<Branch> {
  const byId = (ids: (string | undefined)[]): Promise<ChatRecord[]> =>
    recordsById(db, chat, ids.filter((id) => id !== undefined).map(asColumnText));
  const summaries = (await byId([query.summaryId])).filter((record) => record.kind === "summary");
  const [cut] = await byId(summaries.map(({ ticket }) => ticket.throughId));
  const cutAt = cut?.at ?? -Number.MAX_VALUE;
  const notes = await notesSince(db, chat, cutAt);

  // Leaving out something that the summary covers still voids the thinking that came after it.
  const leftOutIds = notes.flatMap((note) => (note.kind === "left-out" ? [note.targetId] : []));
  const changed = cut ? await byId([...leftOutIds, ...(query.setAside ?? [])]) : [];
  const oldestAt = changed.filter(isNode).reduce((min, { at }) => Math.min(min, at), cutAt);

  const nodes: NodeRecord[][] = [];
  const missing: string[] = [];
  for (let tipId = query.tipId; tipId !== undefined;) {
    const chain = await ancestors(db, chat, asColumnText(tipId), oldestAt);
    nodes.unshift(chain);
    const top = chain[0];
    if (!top) missing.push(tipId);
    if (top?.parentId === undefined || top.at <= oldestAt) break;
    // As in the browser, a node whose parent is lost follows the node before it.
    missing.push(top.parentId);
    tipId = await nodeBefore(db, chat, top.at);
  }
  const replies = nodes.flat().filter((node) => node.kind === "reply");
  const retrieved = await byId(
    [query, ...replies].map(({ retrievedBy }) => retrievedBy && factId("retrieved", retrievedBy)),
  );
  // Whether something was left out of a reply's request depends on what its summary covered.
  const earlierIds = new Set(replies.map(({ summaryId }) => summaryId));
  const earlier = leftOutIds.length > 0 ? await byId([...earlierIds]) : [];
  const earlierSummaries = earlier.filter((record) => record.kind === "summary");
  const log = createLog([
    ...summaries,
    ...earlierSummaries,
    ...nodes.flat(),
    ...notes,
    ...retrieved,
  ]);
  if (query.retrievedBy && !retrievedIn(log, query.retrievedBy)) missing.push(query.retrievedBy);
  return { log, missing };
}

/** The node and those above it, oldest first, as far as the first from `oldestAt` or earlier. */
async function ancestors(
  db: Sql,
  chat: string,
  tipId: string,
  oldestAt: number,
): Promise<NodeRecord[]> {
  // A parent is older than its child, so no circle of parents can keep this going.
  const { rows } = await sql<{ body: string; total: number }>`
    with recursive branch (parent_id, at, total, body) as (
      select parent_id, at, bytes, body from compacting_records
      where ${inChat(chat, "id", [tipId])}
      union all
      select parent.parent_id, parent.at, branch.total + parent.bytes, parent.body
      from branch cross join compacting_records as parent
      where parent.chat || parent.id = ${chat} || branch.parent_id and parent.at < branch.at
        and branch.at > ${oldestAt} and branch.total <= ${MAX_BRANCH_BYTES}
    )
    select body, total from branch`.execute(db);
  if (rows.some(({ total }) => total > MAX_BRANCH_BYTES)) {
    throw new ChatError("context-overflow", "The conversation is too long to be read at once.");
  }
  return parseBodies(rows)
    .filter(isNode)
    .sort((a, b) => a.at - b.at);
}

async function nodeBefore(db: Sql, chat: string, at: number): Promise<string | undefined> {
  const row = await db
    .selectFrom("compacting_records")
    .select("id")
    .where(inChat(chat, "kind", NODE_KINDS))
    .where("at", "<", at)
    .orderBy("at", "desc")
    .limit(1)
    .executeTakeFirst();
  return row?.id;
}

async function notesSince(db: Sql, chat: string, at: number): Promise<ChatRecord[]> {
  const rows = await db
    .selectFrom("compacting_records")
    .select("body")
    .where(inChat(chat, "kind", ["left-out", "dropped"]))
    .where("at", ">=", at)
    .execute();
  return parseBodies(rows);
}
