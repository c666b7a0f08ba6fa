import { factId } from "../conversation/records.ts";
import { requestOf } from "../conversation/request.ts";
import { byteLength } from "../conversation/size.ts";
import { ChatError } from "../protocol/errors.ts";
import type { ModelRequest } from "../protocol/wire.ts";
import type { StoredRequest } from "../server/chats/store.ts";
import type { Runs } from "../server/runs/run.ts";
import type { ChatAddress } from "./address.ts";
import { loadBranch } from "./branch.ts";
import { attachFiles } from "./files.ts";
import { loadProgress } from "./patches.ts";
import { storedIds } from "./records.ts";
import { asColumnText } from "./statements.ts";
import { stopRun } from "./stop-run.ts";
import { branchQueryOf, promptOf } from "./stored-request.ts";
import type { Sql } from "./tables.ts";

/** The request that a browser with no database would have uploaded, from the route's own records. */
export async function deriveRequest(
  db: Sql,
  runs: Runs,
  address: ChatAddress,
  stored: StoredRequest,
  admit: (bytes: number) => void,
): Promise<ModelRequest> {
  const { chat } = address;
  const runId = stored.kind === "reply" ? stored.run.runId : stored.run.id;
  if ((await storedIds(db, chat, [runId, factId("ended", runId)])).size > 0) {
    throw new ChatError("run-not-found", "The run is over.");
  }
  const query = branchQueryOf(stored);
  let branch = await loadBranch(db, chat, query);
  if (branch.missing.length > 0) {
    for (const id of branch.missing) if (id !== runId) await stopParent(db, runs, address, id);
    branch = await loadBranch(db, chat, query);
  }
  const prompt = promptOf(branch.log, stored);
  if (prompt.needsOlder) {
    throw new ChatError("bad-request", "The run names a message or summary that is not stored.");
  }

  const request = requestOf(stored.kind, prompt);
  const textBytes = byteLength(JSON.stringify(request.messages));
  const messages = await attachFiles(db, chat, request.messages, (bytes) =>
    admit(textBytes + bytes),
  );
  return { ...request, messages };
}

/** A question can follow a stopped reply at once, before the route has saved that reply. */
async function stopParent(db: Sql, runs: Runs, address: ChatAddress, id: string): Promise<void> {
  const runId = asColumnText(id);
  if (await loadProgress(db, { chat: address.chat, id: runId }))
    await stopRun(runs, address, runId);
}
