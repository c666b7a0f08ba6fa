import type { Limits } from "../../conversation/cut.ts";
import { createLog, type Log, openRunAt } from "../../conversation/log.ts";
import type { QueuedMessage } from "../../conversation/message.ts";
import { factId, type ReplyRun } from "../../conversation/records.ts";
import type { Outcome } from "../../conversation/tool-results.ts";
import type { TreeNode } from "../../conversation/tree.ts";
import type { OpenCall } from "../../conversation/turn-state.ts";
import type { ChatError } from "../../protocol/errors.ts";
import type { RunState } from "../../protocol/run.ts";
import type { RouteInfo, Usage } from "../../protocol/wire.ts";
import type { Retry } from "../options.ts";

/**
 * idle ─▶ starting ─▶ (waiting) ─▶ submitted ⇄ streaming ─▶ idle, with `switching` between turns.
 * From `submitted` on, the branch belongs to this page, and other writers do not move it.
 */
export type TurnPhase =
  | "idle"
  /** It takes the lock and catches up with storage. */
  | "starting"
  /** Another tab or device is at work on the chat. */
  | "waiting"
  | "submitted"
  | "streaming"
  | "switching";

/** The person's response to a call: let it run, or give it this result. */
export type Decision = "approved" | Outcome;

/** The options that selectors need. */
export interface Settings {
  id: string | undefined;
  scope: string | undefined;
  atTokens: number | undefined;
  initialSetup: string | undefined;
  /** The names of the tools that the person answers. */
  askUser: string[];
}

/** All that the store owns. The rest of its state is derived from this. */
export interface ChatData {
  settings: Settings;
  log: Log;
  /** The last node of the branch in view. */
  tipId: string | undefined;
  /** The log began with `initialMessages`, which are not saved until the chat builds on them. */
  isSeeded: boolean;
  /** The usage of the records that are not loaded. */
  olderUsage: Usage | undefined;

  phase: TurnPhase;
  /** Sent while a turn was starting. They are in the log once they are asked or have to wait. */
  unsent: QueuedMessage[];
  /** Replies and tool calls in progress, by run id. */
  runs: Record<string, RunState>;
  /** By call id. */
  decisions: Record<string, Decision>;
  /** Where `retry` starts, when that is not the tip. */
  retryTipId: string | undefined;
  retrying: Retry | undefined;
  turnError: ChatError | undefined;
  inputError: ChatError | undefined;

  compacting: { throughId: string | undefined; isBlocking?: boolean } | undefined;
  compactionError: ChatError | undefined;

  /** What the route said of itself since the page loaded. Before that, the log remembers. */
  route: RouteInfo | undefined;
  /** Limits that a refusal has shown, such as the host's on a body. */
  learned: Pick<Limits, "window" | "maxBytes">;

  isHydrating: boolean;
  storageError: ChatError | undefined;
}

/** The part of the data that goes when a chat is emptied. */
export function emptyChat(): Omit<ChatData, "settings" | "route" | "learned" | "isHydrating"> {
  return {
    log: createLog(),
    tipId: undefined,
    isSeeded: false,
    olderUsage: undefined,
    phase: "idle",
    unsent: [],
    runs: {},
    decisions: {},
    retryTipId: undefined,
    retrying: undefined,
    turnError: undefined,
    inputError: undefined,
    compacting: undefined,
    compactionError: undefined,
    storageError: undefined,
  };
}

/** Until the route has answered, no cut is made that an instruction could spoil. */
const UNKNOWN_ROUTE: RouteInfo = {
  window: 1_000_000,
  maxBytes: Infinity,
  setupTokens: 0,
  hasOperator: true,
};

export function tipOf({ log, tipId }: ChatData): TreeNode | undefined {
  return log.nodes.get(tipId ?? "");
}

/**
 * The reply that is under way at the tip. One that this page has begun to show is its own to end,
 * even after another page or the route has recorded an end.
 */
export function runAtTip(data: ChatData): ReplyRun | undefined {
  const { log, runs, tipId } = data;
  const shown = Object.keys(runs)
    .filter((runId) => ownsBranch(data) || !log.records.has(runId))
    .map((runId) => log.records.get(factId("run", runId)) as ReplyRun | undefined);
  return shown.find((run) => run && run.parentId === tipId) ?? openRunAt(log, tipOf(data));
}

export function setupOf(data: ChatData): string | undefined {
  const tip = tipOf(data);
  return tip ? tip.record.setup : data.settings.initialSetup;
}

export function routeOf({ route, log }: ChatData): RouteInfo {
  return route ?? log.route ?? UNKNOWN_ROUTE;
}

export function limitsOf(data: ChatData): Limits {
  const { learned, settings, route } = data;
  const window = Math.min(routeOf(data).window, learned.window);
  const wanted = settings.atTokens ?? Math.min(100_000, window / 2);
  return {
    window,
    atTokens: Math.floor(Math.min(wanted, 0.8 * window)),
    // A remembered limit may have been raised since, and must not refuse a request.
    maxBytes: Math.min(route?.maxBytes ?? Infinity, learned.maxBytes),
  };
}

export function ownsBranch({ phase }: ChatData): boolean {
  return phase === "submitted" || phase === "streaming" || phase === "switching";
}

/** What the person has to do before this call can have a result, if anything. */
export function needOf(
  { decisions, settings }: Pick<ChatData, "decisions" | "settings">,
  { id, use, seal, needsApproval, isStarted }: OpenCall,
): "needs-approval" | "needs-input" | undefined {
  const decision = decisions[id];
  if (isStarted || typeof decision === "object") return undefined;
  if (needsApproval && !decision) return "needs-approval";
  return !seal && settings.askUser.includes(use.name) ? "needs-input" : undefined;
}
