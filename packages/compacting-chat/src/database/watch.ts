import { FORMAT_VERSION, type RecordOf } from "../conversation/records.ts";
import { patchBetween } from "../protocol/run.ts";
import type { ChatWatcher, StoredRequest } from "../server/chats/store.ts";
import type { Connection } from "./connection.ts";
import { readPage } from "./pages.ts";
import { NO_PROGRESS, type Progress } from "./patches.ts";
import type { ActiveRun } from "./pulse.ts";
import type { SqlRuns } from "./sql-runs.ts";

export function watchChat(
  connection: Connection,
  runs: SqlRuns,
  chat: string,
  from: string,
): ChatWatcher {
  let cursor = from;
  let shown = new Map<string, Progress>();

  async function draftsOf(active: ActiveRun[]): Promise<RecordOf<"draft">[]> {
    const drafts: RecordOf<"draft">[] = [];
    const before = shown;
    shown = new Map();
    for (const { id, kind, request, position } of active) {
      if (kind !== "reply" || request === null) continue;
      const known = before.get(id) ?? NO_PROGRESS;
      const latest = position > known.position ? await runs.progressOf({ chat, id }, known) : known;
      // The reply of a run that has just ended comes with the next page.
      if (!latest || latest.state.final) continue;
      shown.set(id, latest);
      if (latest.position === known.position) continue;
      const { at } = (JSON.parse(request) as StoredRequest & { kind: "reply" }).run;
      const patch = patchBetween(known.state, latest.state);
      const stamp = { v: FORMAT_VERSION, id: `draft:${id}:${latest.position}`, at } as const;
      drafts.push({ ...stamp, kind: "draft", runId: id, patch });
    }
    return drafts;
  }

  return async (signal) => {
    const pulse = await connection.nextPulse(chat, signal);
    if (!pulse) return undefined;
    const db = await connection.connect();
    const page = await readPage(db, chat, pulse.head, { after: cursor });
    const drafts = page.hasMore ? [] : await draftsOf(pulse.runs);
    if (page.cursor === cursor && drafts.length === 0) return undefined;
    cursor = page.cursor;
    return { ...page, records: [...page.records, ...drafts] };
  };
}
