import type { ReplyNode, ResultNode } from "../conversation/records.ts";
import { toolOutput } from "../conversation/tool-output.ts";
import {
  CANCELLED,
  denial,
  failure,
  NOT_SAVED,
  type Outcome,
  UNKNOWN,
} from "../conversation/tool-results.ts";
import type { FinalEvent } from "../protocol/wire.ts";
import { flagCancelled } from "./cancel.ts";
import { type Detached, detachFiles, saveFiles } from "./files.ts";
import { inChat, parseBodies } from "./records.ts";
import { inBatches } from "./statements.ts";
import type { Sql } from "./tables.ts";

// The browser puts each result in the tree, since it knows their order. What a server tool's result
// says is the route's alone.

export interface ServerCall {
  hasStarted: boolean;
  outcome?: Outcome;
}

const NOT_RUN = failure("The call did not run.");

/** Notes which calls of a reply run on the server. */
export async function saveCalls(db: Sql, chat: string, reply: ReplyNode): Promise<void> {
  const ids = (reply.calls ?? []).filter(({ seal }) => seal !== undefined).map(({ id }) => id);
  await inBatches(ids, (batch) =>
    db
      .insertInto("compacting_calls")
      .values(batch.map((id) => ({ chat, id, reply_id: reply.id, outcome: null })))
      .onConflict((conflict) => conflict.doNothing()),
  );
  // A call's id shows while its reply streams, so a browser can answer before it is noted.
  const early = await inBatches(ids, (batch) =>
    db
      .selectFrom("compacting_records")
      .select("body")
      .where(inChat(chat, "target_id", batch))
      .where("kind", "=", "result"),
  );
  for (const result of parseBodies(early) as ResultNode[]) {
    const body = JSON.stringify(await trustedResult(db, chat, result, { hasStarted: false }));
    await db
      .updateTable("compacting_records")
      .set({ body })
      .where(inChat(chat, "id", [result.id]))
      .execute();
  }
}

export function detachOutcome(final: FinalEvent): Promise<Detached<Outcome>> {
  return detachFiles([outcomeOf(final)]);
}

/** Keeps the outcome if the call is one of a stored chat. With files, the chat must be locked. */
export async function saveOutcome(
  db: Sql,
  chat: string,
  callId: string,
  { holders, files }: Detached<Outcome>,
): Promise<void> {
  const updated = await db
    .updateTable("compacting_calls")
    .set({ outcome: JSON.stringify(holders[0]) })
    .where("chat", "=", chat)
    .where("id", "=", callId)
    .returning("id")
    .execute();
  if (updated.length === 0 || files.length === 0) return;
  const added = await saveFiles(db, chat, files);
  await db
    .updateTable("compacting_chats")
    .set((row) => ({ bytes: row("bytes", "+", added) }))
    .where("chat", "=", chat)
    .execute();
}

export async function serverCalls(
  db: Sql,
  chat: string,
  ids: string[],
): Promise<Map<string, ServerCall>> {
  const rows = await inBatches(ids, (batch) =>
    db
      .selectFrom("compacting_calls as calls")
      .leftJoin("compacting_runs as runs", (join) =>
        join.onRef("runs.chat", "=", "calls.chat").onRef("runs.id", "=", "calls.id"),
      )
      .select(["calls.id", "calls.outcome", "runs.kind"])
      .where("calls.chat", "=", chat)
      .where("calls.id", "in", batch),
  );
  return new Map(
    rows.map(({ id, outcome, kind }) => [
      id,
      outcome === null
        ? { hasStarted: kind === "tool" }
        : { hasStarted: true, outcome: JSON.parse(outcome) as Outcome },
    ]),
  );
}

export async function trustedResult(
  db: Sql,
  chat: string,
  result: ResultNode,
  call: ServerCall,
): Promise<ResultNode> {
  const { v, kind, id, at, parentId, setup, callId } = result;
  // Once the chat says that a call did not run, it must not.
  if (!call.hasStarted) await flagCancelled(db, chat, callId);
  const outcome = call.outcome ?? (call.hasStarted ? UNKNOWN : whyNotRun(result));
  return { v, kind, id, at, parentId, setup, callId, ...outcome };
}

/** The reason for a denial is the person's to give. */
function whyNotRun({ content, denied, cancelled, isUnknown }: ResultNode): Outcome {
  if (denied) {
    const reason = typeof content === "string" ? /Reason: (.*)/s.exec(content)?.[1] : undefined;
    return denial(reason);
  }
  if (isUnknown) return UNKNOWN;
  if (content === NOT_SAVED.content) return NOT_SAVED;
  return cancelled ? CANCELLED : NOT_RUN;
}

function outcomeOf(final: FinalEvent): Outcome {
  if (final.type !== "outcome" || final.isUnknown) return UNKNOWN;
  return { content: toolOutput(final.content), isError: final.isError, data: final.data };
}
