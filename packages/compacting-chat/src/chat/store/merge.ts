import { focusedId, tipToFollow } from "../../conversation/focus.ts";
import {
  addRecords,
  type Log,
  openRunAt,
  rebuildLog,
  withoutNodes,
} from "../../conversation/log.ts";
import {
  type ChatRecord,
  isNode,
  type NodeRecord,
  type ResultNode,
} from "../../conversation/records.ts";
import type { StoredUpdate } from "../../storage/reader.ts";
import { type ChatData, ownsBranch } from "./data.ts";

export type Merged = Pick<ChatData, "log" | "olderUsage" | "isSeeded"> &
  Partial<Pick<ChatData, "tipId" | "retryTipId" | "turnError">>;

/** What records from another writer change: the log, and the branch in view if it has gone on. */
export function mergeStored(data: ChatData, update: StoredUpdate): Merged {
  const { records, olderUsage } = update;
  // Stored messages take the place of the initial ones.
  const dropsSeed = data.isSeeded && records.some(isNode);
  const before = dropsSeed ? withoutNodes(data.log) : data.log;
  const hasGoneOn = records.some(
    (record) => (isNode(record) || record.kind === "run") && !before.records.has(record.id),
  );
  const log =
    olderUsage !== data.olderUsage || records.some((record) => corrects(before, record))
      ? rebuildLog(before, records, olderUsage !== undefined)
      : addRecords(before, records);
  const merged = { log, olderUsage, isSeeded: data.isSeeded && !dropsSeed };

  const tip = log.nodes.get(dropsSeed ? "" : (data.tipId ?? ""));
  // A run that ends with nothing leaves the tip above the reply that it was to replace.
  const isAboveEnd = tip !== undefined && tip.children.length > 0 && !openRunAt(log, tip);
  if (ownsBranch(data) || (tip && !hasGoneOn && !isAboveEnd)) return merged;
  if (!tip && log.isPartial && !log.nodes.has(focusedId(log) ?? "")) return merged;

  const next = tipToFollow(log, tip);
  const isMended = next !== tip || openRunAt(log, next) !== openRunAt(before, tip);
  const cleared = isMended ? { turnError: undefined, retryTipId: undefined } : {};
  return { ...merged, ...cleared, tipId: next?.record.id };
}

/** A route with a database saves replies and outcomes itself, and may know more than a page that stopped. */
function corrects(log: Log, record: ChatRecord): boolean {
  const known = log.records.get(record.id);
  if (known && isNode(known) && record.at > known.at && isBeforeParent(log, known)) return true;
  // Another device may have sent a queued message, while this page could not save that it had.
  if (known?.kind === "user" && record.kind === "user") return known.parentId !== record.parentId;
  if (known?.kind === "result" && record.kind === "result") {
    return gistOf(known) !== gistOf(record);
  }
  if (known?.kind !== "reply" || record.kind !== "reply") return false;
  return known.edited !== record.edited || (endedEarly(known) && !isSame(known, record));
}

function isBeforeParent(log: Log, { at, parentId }: NodeRecord): boolean {
  return at <= (log.records.get(parentId ?? "")?.at ?? -Infinity);
}

/** Blocks are left out, since storage gives their files back in another form. */
function gistOf({ content, isError = false }: ResultNode): string {
  return `${isError} ${typeof content === "string" ? content : ""}`;
}

export function endedEarly({ stopReason }: { stopReason?: string }): boolean {
  return stopReason === "stopped" || stopReason === "error";
}

function isSame(a: ChatRecord, b: ChatRecord): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}
