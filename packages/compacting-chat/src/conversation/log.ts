import { applyEvent, NEW_RUN, type RunState } from "../protocol/run.ts";
import { sumUsage } from "../protocol/usage.ts";
import type { RouteInfo, Usage } from "../protocol/wire.ts";
import {
  type ChatRecord,
  factId,
  isNode,
  type Mark,
  type NodeRecord,
  type RecordOf,
  type ReplyRun,
  type Retrieval,
  type Summary,
  type SummaryRun,
} from "./records.ts";
import { createNode, findUp, isQuestion, type TreeNode } from "./tree.ts";

/**
 * A chat's records, indexed. Each addition gives a new `Log`. Its maps only grow, and are shared
 * with the one before, so an addition costs the same however long the chat is.
 */
export interface Log {
  /** Older records are in storage, so a missing parent is not loaded rather than lost. */
  isPartial: boolean;
  records: Map<string, ChatRecord>;
  /** The same records in the order of their arrival, for selectors that update step by step. */
  arrivals: ChatRecord[];
  nodes: Map<string, TreeNode>;
  /** The ids of the messages that follow a message. Each list is replaced, never changed. */
  followers: Map<string | undefined, string[]>;
  missingParents: Set<string>;
  summaries: Summary[];
  leftOuts: RecordOf<"left-out">[];
  /** The newest left-out record of each target. */
  leftOut: Map<string, RecordOf<"left-out">>;
  /** By message id. */
  dropped: Map<string, RecordOf<"dropped">[]>;
  /** The newest metadata record of each message. */
  metadata: Map<string, RecordOf<"metadata">>;
  /** The newest retrieval for each question, which its next reply uses. */
  retrievals: Map<string, Retrieval>;
  queue: RecordOf<"queued">[];
  /** Replies that were asked for and have not ended. */
  openRuns: ReplyRun[];
  /** What each of them has been saved as so far. */
  drafts: Map<string, RunState>;
  compacting?: RecordOf<"compacting">;
  setupSwitch?: RecordOf<"switch">;
  /** What the route last said of itself. */
  route?: RouteInfo;
  usage: Usage;
  /** The node that was added or turned to last. */
  focus?: { id: string; at: number };
  latestAt: number;
}

export function createLog(records: ChatRecord[] = [], isPartial = false): Log {
  const empty: Log = {
    isPartial,
    records: new Map(),
    arrivals: [],
    nodes: new Map(),
    followers: new Map(),
    missingParents: new Set(),
    summaries: [],
    leftOuts: [],
    leftOut: new Map(),
    dropped: new Map(),
    metadata: new Map(),
    retrievals: new Map(),
    queue: [],
    openRuns: [],
    drafts: new Map(),
    usage: sumUsage([]),
    latestAt: 0,
  };
  return addRecords(empty, records);
}

/** Merges by id, so records may arrive twice and in any order. */
export function addRecords(before: Log, records: ChatRecord[]): Log {
  const fresh = records.filter(({ id }) => !before.records.has(id));
  if (fresh.length === 0) return before;
  if (fresh.some(({ id }) => before.missingParents.has(id))) return rebuildLog(before, fresh);

  const log = { ...before, queue: [...before.queue], openRuns: [...before.openRuns] };
  const drafts: RecordOf<"draft">[] = [];
  for (const record of fresh.sort((a, b) => a.at - b.at)) {
    if (record.kind === "draft") drafts.push(record);
    else if (!log.records.has(record.id)) index(log, record);
  }
  log.queue = log.queue.filter(
    ({ messageId }) => !log.nodes.has(messageId) && !hasMark(log, "unqueued", messageId),
  );
  log.openRuns = log.openRuns.filter(({ runId }) => !isRunOver(log, runId));
  for (const draft of drafts) addDraft(log, draft);
  for (const runId of log.drafts.keys()) if (isRunOver(log, runId)) log.drafts.delete(runId);
  return log;
}

/** Links the tree anew. These records take the place of any with the same id. */
export function rebuildLog(before: Log, records: ChatRecord[], isPartial = before.isPartial): Log {
  const ids = new Set(records.map(({ id }) => id));
  const kept = before.arrivals.filter(({ id }) => !ids.has(id));
  const log = createLog([...records, ...kept], isPartial);
  for (const [runId, draft] of before.drafts) {
    if (!isRunOver(log, runId)) log.drafts.set(runId, furthest(draft, log.drafts.get(runId)));
  }
  return log;
}

export function withoutNodes(log: Log): Log {
  return createLog(log.arrivals.filter((record) => !isNode(record)));
}

function index(log: Log, record: ChatRecord): void {
  log.records.set(record.id, record);
  log.arrivals.push(record);
  log.latestAt = Math.max(log.latestAt, record.at);
  if ("usage" in record && record.usage) log.usage = sumUsage([log.usage, record.usage]);
  if ("route" in record && record.route) log.route = record.route;
  if (isNode(record)) return link(log, record);

  switch (record.kind) {
    case "run":
      log.openRuns.push(record);
      break;
    case "queued":
      log.queue.push(record);
      break;
    case "summary":
      log.summaries = [...log.summaries, record];
      break;
    case "left-out":
      log.leftOuts = [...log.leftOuts, record];
      log.leftOut.set(record.targetId, record);
      break;
    case "dropped": {
      const { messageId } = droppedBlock(record);
      log.dropped.set(messageId, [...(log.dropped.get(messageId) ?? []), record]);
      break;
    }
    case "metadata":
      log.metadata.set(record.targetId, newer(record, log.metadata.get(record.targetId)));
      break;
    case "retrieved": {
      // A run starts at the question, or at a change of setup below it.
      const id = findUp(log.nodes.get(record.targetId), isQuestion)?.record.id ?? record.targetId;
      log.retrievals.set(id, newer(record, log.retrievals.get(id)));
      break;
    }
    case "compacting":
      log.compacting = newer(record, log.compacting);
      break;
    case "switch":
      log.setupSwitch = newer(record, log.setupSwitch);
      break;
    case "shown": {
      const node = log.nodes.get(record.targetId);
      if (node) node.shownAt = Math.max(node.shownAt, record.at);
      log.focus = newer({ id: record.targetId, at: record.at }, log.focus);
    }
  }
}

function link(log: Log, record: NodeRecord): void {
  const { id, parentId, at } = record;
  let parent = log.nodes.get(parentId ?? "");
  if (parentId !== undefined && !parent) {
    log.missingParents.add(parentId);
    // When a parent's record is lost, its child follows the node before it and stays in view.
    if (!log.isPartial) parent = log.nodes.get(log.focus?.id ?? "");
  }
  const node = createNode(record, parent);
  log.nodes.set(id, node);
  log.focus = newer({ id, at }, log.focus);
  if (node.messageId === id) log.followers.set(precedingId(node), [...siblingsOf(log, node), id]);
}

/** Two pages may save drafts of one run, and the one that lags must not undo the other's. */
function addDraft(log: Log, { runId, patch }: RecordOf<"draft">): void {
  if (isRunOver(log, runId)) return;
  const saved = log.drafts.get(runId);
  log.drafts.set(runId, furthest(applyEvent(saved ?? NEW_RUN, patch), saved));
}

function furthest(run: RunState, other: RunState | undefined): RunState {
  return other && isBehind(run, other) ? other : run;
}

/** Whether one state of a run has less content than another. */
export function isBehind(run: RunState, other: RunState): boolean {
  const typed = ({ open }: RunState): number => open?.text.length ?? -1;
  return (run.blocks.length - other.blocks.length || typed(run) - typed(other)) < 0;
}

function newer<T extends { at: number }>(candidate: T, known: T | undefined): T {
  return known && known.at > candidate.at ? known : candidate;
}

function isRunOver(log: Log, runId: string): boolean {
  return log.records.has(runId) || hasMark(log, "ended", runId);
}

function precedingId({ parent, record }: TreeNode): string | undefined {
  return parent ? (parent.messageId ?? precedingId(parent)) : record.parentId;
}

/** The ids of this message and of its alternatives, oldest first. */
export function siblingsOf(log: Log, message: TreeNode): string[] {
  return log.followers.get(precedingId(message)) ?? [];
}

/** The ids of the messages that a new one at this tip would stand beside. */
export function followersOf(log: Log, tip: TreeNode | undefined): string[] {
  return log.followers.get(tip?.messageId) ?? [];
}

export function hasMark(log: Log, kind: Mark["kind"] | "queued", targetId: string): boolean {
  return log.records.has(factId(kind, targetId));
}

export function summaryById(log: Log, id: string | undefined): Summary | undefined {
  const record = log.records.get(id ?? "");
  return record?.kind === "summary" ? record : undefined;
}

export function retrievedIn(log: Log, runId: string | undefined): Retrieval | undefined {
  const record = runId === undefined ? undefined : log.records.get(factId("retrieved", runId));
  return record?.kind === "retrieved" ? record : undefined;
}

/** A message's metadata as it is now. */
export function metadataOf(
  log: Log,
  { id, metadata }: { id: string; metadata?: unknown },
): unknown {
  const changed = log.metadata.get(id);
  return changed ? changed.value : metadata;
}

/** The last node that a summary covers. */
export function cutOf(log: Log, summary: Summary | undefined): TreeNode | undefined {
  return log.nodes.get(summary?.ticket.throughId ?? "");
}

export function droppedBlock({ targetId }: { targetId: string }): {
  messageId: string;
  blockIndex: number;
} {
  const dot = targetId.lastIndexOf(".");
  return { messageId: targetId.slice(0, dot), blockIndex: Number(targetId.slice(dot + 1)) };
}

/** The reply that was asked for at this tip and has not ended. */
export function openRunAt(log: Log, tip: TreeNode | undefined): ReplyRun | undefined {
  return tip && log.openRuns.findLast(({ parentId }) => parentId === tip.record.id);
}

/** The summary that was asked for last, if it has not ended. */
export function openSummaryRun(log: Log): SummaryRun | undefined {
  const run = log.compacting?.run;
  return run && !isRunOver(log, run.id) ? run : undefined;
}

/** Later than every known record, whatever the clocks of other devices said. */
export function nextTime(log: Log): number {
  return Math.max(Date.now(), Math.floor(log.latestAt) + 1);
}
