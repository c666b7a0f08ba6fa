import type { Kysely } from "kysely";
import type { RunKind } from "../server/runs/run.ts";

// Times are milliseconds since the epoch. JSON is kept as text, so that it comes back byte for byte.

/** A deleted chat keeps its row, with nothing in it that tells whose it was. */
export interface ChatRow {
  chat: string;
  /** Rises with each deletion. */
  life: number;
  user_id: string | null;
  chat_id: string | null;
  title: string | null;
  search_title: string | null;
  created_at: number;
  updated_at: number;
  /** It goes on rising across deletions, so a position never names two records. */
  last_seq: number;
  bytes: number;
  usage: string;
}

export interface RecordRow {
  chat: string;
  seq: number;
  id: string;
  kind: string;
  at: number;
  parent_id: string | null;
  /** The run that a request names, or the call that a result answers. */
  target_id: string | null;
  /** The id of a queued message, until it is sent or cancelled. */
  queued_id: string | null;
  bytes: number;
  /** The sum over all earlier records. */
  usage_before: string;
  body: string;
}

export interface RunRow {
  chat: string;
  id: string;
  kind: RunKind;
  /** Set if the route is to save the result in the chat. */
  request: string | null;
  is_cancelled: 0 | 1;
  /** The last sign of life from the instance that does the work. Null once the run is over. */
  beat_at: number | null;
  expires_at: number | null;
  /** Set once the run is over, in place of its patches. */
  state: string | null;
}

export type RunId = Pick<RunRow, "chat" | "id">;

/** `chat` is made from the user's id and the chat's, so a query by it is bound to that user. */
export interface Tables {
  compacting_schema: { version: number };
  compacting_chats: ChatRow;
  compacting_records: RecordRow;
  compacting_texts: { chat: string; seq: number; text: string };
  compacting_files: { chat: string; id: string; media_type: string; bytes: number; source: string };
  /** The calls of server tools that the model made. */
  compacting_calls: { chat: string; id: string; reply_id: string; outcome: string | null };
  compacting_runs: RunRow;
  compacting_patches: { chat: string; run_id: string; position: number; patch: string };
  compacting_locks: { chat: string; name: string; holder: string; expires_at: number };
}

export type Sql = Kysely<Tables>;
