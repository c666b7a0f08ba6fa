import { sumUsage } from "../protocol/usage.ts";
import type { Usage } from "../protocol/wire.ts";
import type { ChatRecord, Compacting, LeftOut, Mark, Node, Queued, Summary } from "./records.ts";

/** A node, linked into the tree. */
export interface Place {
  node: Node;
  parent: Place | undefined;
  children: Place[];
  depth: number;
  /** This node if it is a message of the transcript, or else the nearest message above it. */
  messageId: string | undefined;
}

/** A branch, from its root to its tip. */
export type Path = Place[];

/** A chat's records, indexed. It only grows. */
export interface Log {
  records: Map<string, ChatRecord>;
  places: Map<string, Place>;
  /** The ids of the messages that follow a message. Each list is replaced, never changed. */
  followers: Map<string | undefined, string[]>;
  summaries: Summary[];
  leftOuts: LeftOut[];
  /** The newest left-out record of each target. */
  leftOut: Map<string, LeftOut>;
  queue: Queued[];
  compacting?: Compacting;
  usage: Usage;
  /** The node that was added or switched to last. */
  focusId?: string;
  latestAt: number;
}

export function createLog(records: ChatRecord[] = []): Log {
  const log: Log = {
    records: new Map(),
    places: new Map(),
    followers: new Map(),
    summaries: [],
    leftOuts: [],
    leftOut: new Map(),
    queue: [],
    usage: sumUsage([]),
    latestAt: 0,
  };
  addRecords(log, records);
  return log;
}

/** Merges by id, so records may arrive twice and in any order. */
export function addRecords(log: Log, records: ChatRecord[]): void {
  for (const record of records.toSorted((a, b) => a.at - b.at)) {
    if (log.records.has(record.id)) continue;
    log.records.set(record.id, record);
    log.latestAt = Math.max(log.latestAt, record.at);
    index(log, record);
    if ("usage" in record && record.usage) log.usage = sumUsage([log.usage, record.usage]);
  }
  log.queue = log.queue.filter(
    ({ messageId }) => !log.places.has(messageId) && !hasMark(log, "unqueued", messageId),
  );
}

function index(log: Log, record: ChatRecord): void {
  if (isNode(record)) link(log, record);
  else if (record.kind === "summary") log.summaries.push(record);
  else if (record.kind === "queued") log.queue.push(record);
  else if (record.kind === "compacting") log.compacting = record;
  else if (record.kind === "shown") log.focusId = record.targetId;
  else if (record.kind === "left-out") {
    log.leftOuts.push(record);
    log.leftOut.set(record.targetId, record);
  }
}

function link(log: Log, node: Node): void {
  // When a parent's record is damaged, its child follows the node before it and stays in view.
  const parent =
    node.parentId === undefined
      ? undefined
      : (log.places.get(node.parentId) ?? log.places.get(log.focusId ?? ""));
  const isMessage = node.kind === "user" || node.kind === "reply";
  const messageId = isMessage ? node.id : parent?.messageId;
  const place: Place = { node, parent, children: [], depth: (parent?.depth ?? -1) + 1, messageId };
  parent?.children.push(place);
  log.places.set(node.id, place);
  log.focusId = node.id;
  if (isMessage) log.followers.set(parent?.messageId, [...followersOf(log, parent), node.id]);
}

export function isNode(record: ChatRecord): record is Node {
  return ["user", "reply", "result", "operator", "setup"].includes(record.kind);
}

export function followersOf(log: Log, place: Place | undefined): string[] {
  return log.followers.get(place?.messageId) ?? [];
}

/** Facts that two writers may both record get the same id from both. */
export function factId(kind: string, targetId: string): string {
  return `${kind}:${targetId}`;
}

export function hasMark(log: Log, kind: Mark["kind"] | "queued", targetId: string): boolean {
  return log.records.has(factId(kind, targetId));
}

export function pathTo(tip: Place | undefined): Path {
  const path: Path = [];
  for (let place = tip; place; place = place.parent) path.push(place);
  return path.reverse();
}

/** The depth of a node on this branch, or -1 if the branch does not run through it. */
export function depthOn(log: Log, path: Path, id: string): number {
  const place = log.places.get(id);
  return place && path[place.depth] === place ? place.depth : -1;
}

export function newestBranchThrough(start: Place | undefined): Path {
  let newest: Place | undefined;
  const pending = start ? [start] : [];
  for (const place of pending) {
    for (const child of place.children) pending.push(child);
    if (!place.children[0] && place.node.at >= (newest?.node.at ?? -Infinity)) newest = place;
  }
  return pathTo(newest);
}

/** The branch that was in view when the log was last written. */
export function focusedBranch(log: Log): Path {
  return newestBranchThrough(log.places.get(log.focusId ?? ""));
}

/** After another writer's nodes: its branch, unless that one was begun beside this one's tip. */
export function branchToFollow(log: Log, path: Path): Path {
  const tip = path.at(-1);
  const focused = focusedBranch(log);
  const fork = focused.find((place) => place !== path[place.depth]);
  return !tip || (fork && fork.node.at > tip.node.at) ? focused : newestBranchThrough(tip);
}
