import type { Log } from "../conversation/log.ts";
import { type Prompt, promptOfRun } from "../conversation/prompt.ts";
import { type ChatRecord, FORMAT_VERSION } from "../conversation/records.ts";
import { recordsOfDrops, recordsOfReply } from "../conversation/run-records.ts";
import { promptOfSummary, recordsOfSummary } from "../conversation/summary-request.ts";
import type { RunState } from "../protocol/run.ts";
import type { StoredRequest } from "../server/chats/store.ts";
import { type BranchQuery, loadBranch } from "./branch.ts";
import { saveCalls } from "./calls.ts";
import { detachFiles, saveFiles } from "./files.ts";
import { addToChat, inChat, onlyNew, parseBodies } from "./records.ts";
import type { ChatRow, Sql } from "./tables.ts";

export async function findRequest(
  db: Sql,
  chat: string,
  kind: StoredRequest["kind"],
  runId: string,
): Promise<StoredRequest | undefined> {
  const rows = await db
    .selectFrom("compacting_records")
    .innerJoin("compacting_chats as chats", (join) => join.on("chats.chat", "=", chat))
    .select(["body", "life"])
    .where(inChat(chat, "target_id", [runId]))
    .execute();
  for (const record of parseBodies(rows)) {
    const { life } = rows[0]!;
    if (kind === "reply" && record.kind === "run") return { life, kind, run: record };
    if (kind === "summary" && record.kind === "compacting") return { life, kind, run: record.run! };
  }
  return undefined;
}

export function branchQueryOf({ kind, run }: StoredRequest): BranchQuery {
  return kind === "reply"
    ? {
        tipId: run.parentId,
        summaryId: run.summaryId,
        setAside: run.setAside,
        retrievedBy: run.retrievedBy,
      }
    : { tipId: run.tipId, summaryId: run.range.foldedId, setAside: run.range.setAside };
}

export function promptOf(log: Log, { kind, run }: StoredRequest): Prompt {
  return kind === "reply" ? promptOfRun(log, run) : promptOfSummary(log, run);
}

/** Saves what a run made, in a chat that the transaction has locked. */
export async function saveResult(
  db: Sql,
  row: ChatRow,
  request: StoredRequest,
  state: RunState,
): Promise<void> {
  if (request.life !== row.life) return;
  const { chat } = row;
  const made =
    request.kind === "reply"
      ? recordsOfReply(request.run, state)
      : recordsOfSummary(request.run, state);
  const drops = await dropsOf(db, chat, request, state);
  const { holders, files } = await detachFiles(await onlyNew(db, chat, [...drops, ...made]));
  const bytes = row.bytes + (await saveFiles(db, chat, files));
  await addToChat(db, { ...row, bytes }, holders);
  for (const record of made) if (record.kind === "reply") await saveCalls(db, chat, record);
}

/** Thinking that the API dropped must not be sent again, even if no page heard of it. */
async function dropsOf(
  db: Sql,
  chat: string,
  request: StoredRequest,
  { drops = [] }: RunState,
): Promise<ChatRecord[]> {
  if (drops.length === 0) return [];
  const query = branchQueryOf(request);
  const { log } = await loadBranch(db, chat, query);
  const at = request.kind === "reply" ? request.run.at : request.run.range.at;
  const records = recordsOfDrops(log.nodes.get(query.tipId ?? ""), drops);
  return records.map((record) => ({ ...record, v: FORMAT_VERSION, at }));
}
