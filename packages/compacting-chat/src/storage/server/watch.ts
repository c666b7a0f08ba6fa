import { sleep } from "../../protocol/async.ts";
import { parseCursor } from "../../protocol/cursor.ts";
import { readEvents } from "../../protocol/read-events.ts";
import { MAX_WATCHED_CHATS, type WatchEvent } from "../../protocol/stored-chat.ts";
import { HEARTBEAT_MS, SILENT_HEARTBEATS } from "../../protocol/wire.ts";
import type { RecordPage } from "../types.ts";
import { headersOf, post, type ServerStorageOptions } from "./route-client.ts";

const SILENCE_MS = SILENT_HEARTBEATS * HEARTBEAT_MS;
const FIRST_RETRY_MS = 250;
const MAX_RETRY_MS = 10_000;

export interface Follower {
  chatId: string;
  signal: AbortSignal;
  getCursor: () => string;
  onPage: (page: RecordPage) => void;
}

/** The chats of one user on one route, which share a connection. */
interface Line {
  identity: string;
  options: ServerStorageOptions;
  followers: Set<Follower>;
  connection?: AbortController;
}

// Kept by the module, since each hook may make a `serverStorage()` of its own.
const lines = new Set<Line>();

export async function follow(options: ServerStorageOptions, follower: Follower): Promise<void> {
  const headers = await headersOf(options).catch(() => []);
  if (follower.signal.aborted) return;
  const identity = JSON.stringify([options.api, options.credentials, [...headers]]);
  const line = [...lines].find(
    (other) =>
      other.identity === identity &&
      other.options.fetch === options.fetch &&
      other.followers.size < MAX_WATCHED_CHATS,
  ) ?? { identity, options, followers: new Set() };

  lines.add(line);
  line.followers.add(follower);
  follower.signal.addEventListener("abort", () => {
    line.followers.delete(follower);
    if (line.followers.size === 0) lines.delete(line);
    reconnect(line);
  });
  reconnect(line);
}

function reconnect(line: Line): void {
  line.connection?.abort();
  line.connection = new AbortController();
  // It rejects when it is told to end.
  if (line.followers.size > 0) stayConnected(line, line.connection.signal).catch(() => {});
}

async function stayConnected(line: Line, signal: AbortSignal): Promise<void> {
  // Chats that mount together then connect once.
  await sleep(0, signal);
  for (let wait = FIRST_RETRY_MS; ; wait = Math.min(2 * wait, MAX_RETRY_MS)) {
    const startedAt = Date.now();
    // The chat's own reads and writes report what is wrong with the route.
    await listen(line, signal).catch(() => {});
    if (Date.now() - startedAt > MAX_RETRY_MS) wait = FIRST_RETRY_MS;
    await sleep(wait, signal);
  }
}

async function listen({ options, followers }: Line, signal: AbortSignal): Promise<void> {
  const listeners = [...followers];
  const chats = listeners.map(({ chatId, getCursor }) => ({ id: chatId, cursor: getCursor() }));
  const hangUp = new AbortController();
  const open = AbortSignal.any([signal, hangUp.signal]);
  let silence: ReturnType<typeof setTimeout> | undefined;
  function restartSilence(): void {
    clearTimeout(silence);
    silence = setTimeout(() => hangUp.abort(), SILENCE_MS);
  }

  try {
    restartSilence();
    const { body } = await post(options, { kind: "watch", chats }, { signal: open });
    for await (const { index, page } of readEvents<WatchEvent>(body!, open, restartSilence)) {
      const { getCursor, onPage } = listeners[index]!;
      const known = parseCursor(getCursor()).life;
      const { life } = parseCursor(page.cursor);
      // The chat may have heard of a deletion first, and gone on since.
      const isCurrent = page.wasDeleted ? life > known : life === known;
      if (open.aborted || !isCurrent) return;
      onPage(page);
    }
  } finally {
    clearTimeout(silence);
    hangUp.abort();
  }
}
