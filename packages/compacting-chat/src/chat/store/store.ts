import { nanoid } from "nanoid";
import { createStore } from "zustand/vanilla";
import { addRecords, nextTime, withoutNodes } from "../../conversation/log.ts";
import type { QueuedMessage } from "../../conversation/message.ts";
import {
  type ChatRecord,
  factId,
  FORMAT_VERSION,
  isNode,
  markOf,
  type NewRecord,
  type NodeRecord,
  type SummaryRange,
} from "../../conversation/records.ts";
import { type Outcome, resultNode } from "../../conversation/tool-results.ts";
import type { ChatError } from "../../protocol/errors.ts";
import type { RunState } from "../../protocol/run.ts";
import type { SealedSummary } from "../../protocol/wire.ts";
import { callSafely, type Retry } from "../options.ts";
import type { ChatState } from "../state.ts";
import {
  type ChatData,
  type Decision,
  emptyChat,
  type Settings,
  setupOf,
  tipOf,
  type TurnPhase,
} from "./data.ts";
import type { Merged } from "./merge.ts";
import { createSelector, type View } from "./selectors.ts";

export type State = ChatData & View & ChatState;

/** The zustand store, and the actions that are the one way to change it. */
export interface Store {
  getState: () => State;
  subscribe: (listener: (state: State, previous: State) => void) => () => void;
  /** Runs several actions, and tells subscribers once. */
  batch: (work: () => void) => void;
  /** Puts the public actions beside the state, where zustand's users look for them. */
  expose: (actions: object) => void;

  /** Adds records to the log, and saves them. */
  record: (...records: NewRecord[]) => void;
  /** Adds a node at the tip of the branch in view. */
  append: (node: NewRecord<NodeRecord>) => void;
  /** The swap. It adds one record and removes none, so every turn after the range stays. */
  applyCompaction: (range: SummaryRange, summary: SealedSummary) => void;
  seed: (nodes: NodeRecord[]) => void;
  /** Takes in records from storage or from another tab. */
  receive: (merged: Merged) => void;
  importRecords: (records: ChatRecord[], merged: Merged) => void;
  reset: () => void;

  /** Moves the tip for a turn that is about to add to it. */
  moveTip: (tipId: string | undefined) => void;
  /** Turns to a branch, and remembers that over a reload. */
  showBranch: (tipId: string, retryTipId?: string) => void;

  submit: (message: QueuedMessage) => void;
  /** Moves what is unsent into the log's queue, where it outlives the page. */
  queueUnsent: () => void;
  cancelQueued: (id: string) => void;
  ask: (message: QueuedMessage) => void;
  decide: (callId: string, decision: Decision) => void;
  addResult: (callId: string, outcome: Outcome) => void;

  startTurn: () => void;
  /** From here on, other writers do not move the tip. */
  claimBranch: () => void;
  setPhase: (phase: TurnPhase) => void;
  endTurn: (error: ChatError | undefined) => void;
  setRetrying: (retrying: Retry | undefined) => void;
  updateRun: (runId: string, run: RunState) => void;
  /** Turns a run into its records. If they hold a reply, that is the new tip. */
  endRun: (runId: string, records: ChatRecord[]) => void;
  refuseInput: (inputError: ChatError) => void;

  setCompacting: (compacting: ChatData["compacting"], error?: ChatError) => void;
  learnLimits: (error: ChatError) => void;
  setStorageState: (state: Pick<ChatState, "isHydrating" | "storageError">) => void;
  configure: (settings: Settings) => void;
}

export function createChatStore(settings: Settings, save: (records: ChatRecord[]) => void): Store {
  const select = createSelector();
  let data: ChatData = {
    ...emptyChat(),
    settings,
    route: undefined,
    learned: { window: Infinity, maxBytes: Infinity },
    isHydrating: false,
  };
  const store = createStore(deriveState);
  const get = store.getState;
  let isBatching = false;

  function deriveState(): State {
    const view = select(data);
    return {
      ...data,
      ...view,
      // An array costs as much as the chat is long, so it is made for a state that someone reads.
      get messages() {
        return view.messageList.toArray();
      },
      get messageIds() {
        return view.idList.toArray();
      },
    };
  }

  /** Each action is one call of this, so no subscriber sees half of a change. */
  function set(change: Partial<ChatData>): void {
    data = { ...data, ...change };
    store.setState(deriveState(), true);
  }

  function stamp(records: NewRecord[]): ChatRecord[] {
    const { log } = get();
    const at = nextTime(log);
    return records
      .map((fields, index) => {
        const [id, time] = [fields.id ?? nanoid(), fields.at ?? at + index];
        return { v: FORMAT_VERSION, ...fields, id, at: time } as ChatRecord;
      })
      .filter(({ id }) => !log.records.has(id));
  }

  function write(newRecords: NewRecord[], change: Partial<ChatData> = {}): void {
    const { log, isSeeded } = get();
    const records = stamp(newRecords);
    const savesSeed = isSeeded && records.some(({ kind }) => !STANDALONE_KINDS.includes(kind));
    // Before `set`, since a subscriber may clear the chat.
    save(savesSeed ? [...log.arrivals.filter(isNode), ...records] : records);
    set({ log: addRecords(log, records), isSeeded: isSeeded && !savesSeed, ...change });
  }

  function append(node: NewRecord<NodeRecord>, change: Partial<ChatData> = {}): void {
    const id = node.id ?? nanoid();
    const placed = { parentId: get().tipId, setup: setupOf(get()), ...node, id };
    write([placed], { tipId: id, retryTipId: undefined, ...change });
  }

  const unsentBut = (id: string): QueuedMessage[] => get().unsent.filter((each) => each.id !== id);

  return {
    getState: get,
    // zustand would pass a listener's error on to the action, and skip the other listeners.
    subscribe: (listener) =>
      store.subscribe((...states) => isBatching || callSafely(listener, ...states)),
    batch(work) {
      const before = get();
      isBatching = true;
      work();
      store.setState(before, true);
      isBatching = false;
      set({});
    },
    expose: set,

    record: (...records) => write(records),
    append: (node) => append(node),
    applyCompaction: (range, summary) => write([{ ...summary, kind: "summary", ticket: range }]),
    seed(nodes) {
      set({
        log: addRecords(withoutNodes(get().log), nodes),
        tipId: nodes.at(-1)?.id,
        isSeeded: true,
      });
    },
    receive(merged) {
      const { unsent } = get();
      // Another page may have sent a message under the same id.
      const rest = unsent.filter(({ id }) => !merged.log.nodes.has(id));
      set({ ...merged, unsent: rest.length < unsent.length ? rest : unsent });
    },
    importRecords(records, merged) {
      save(records);
      set({ ...merged, inputError: undefined });
    },
    reset: () => set(emptyChat()),

    moveTip: (tipId) => set({ tipId, retryTipId: undefined }),
    showBranch(tipId, retryTipId) {
      const errors = { turnError: undefined, inputError: undefined };
      write([{ kind: "shown", targetId: tipId }], { tipId, retryTipId, ...errors });
    },

    submit: (message) => set({ unsent: [...get().unsent, message], inputError: undefined }),
    queueUnsent() {
      const { unsent } = get();
      if (unsent.length > 0) write(unsent.map(queuedRecord), { unsent: [] });
    },
    cancelQueued: (id) => write([markOf("unqueued", id)], { unsent: unsentBut(id) }),
    ask(message) {
      append({ kind: "user", ...message }, { unsent: unsentBut(message.id), phase: "submitted" });
    },
    decide: (callId, decision) => set({ decisions: { ...get().decisions, [callId]: decision } }),
    addResult(callId, outcome) {
      const { decisions, runs } = get();
      const change = { decisions: without(decisions, callId), runs: without(runs, callId) };
      append(resultNode(tipOf(get())!.record, callId, outcome), change);
    },

    startTurn: () => set({ phase: "starting", turnError: undefined, inputError: undefined }),
    claimBranch() {
      const { runs, log } = get();
      // A reply whose connection was lost may have come from storage since.
      const open = Object.entries(runs).filter(([runId]) => !log.records.has(runId));
      set({ phase: "submitted", runs: Object.fromEntries(open) });
    },
    setPhase: (phase) => set({ phase }),
    endTurn: (turnError) => set({ phase: "idle", retrying: undefined, turnError }),
    setRetrying: (retrying) => set({ retrying }),
    updateRun(runId, run) {
      const { runs, route, phase } = get();
      const hasContent = run.open !== undefined || run.blocks.length > 0;
      set({
        runs: { ...runs, [runId]: run },
        route: run.accepted?.route ?? route,
        phase: hasContent && phase === "submitted" ? "streaming" : phase,
      });
    },
    endRun(runId, records) {
      const tipId = records.find(({ kind }) => kind === "reply")?.id ?? get().tipId;
      write(records, { tipId, runs: without(get().runs, runId) });
    },
    refuseInput: (inputError) => set({ inputError }),

    setCompacting(compacting, compactionError) {
      const { turnError, compactionError: before } = get();
      // A turn that failed with a summary's error is settled along with it.
      set({ compacting, compactionError, turnError: turnError === before ? undefined : turnError });
    },
    learnLimits({ details: { window = Infinity, maxBytes = Infinity } }) {
      const { learned } = get();
      set({
        learned: {
          window: Math.min(learned.window, window),
          maxBytes: Math.min(learned.maxBytes, maxBytes),
        },
      });
    },
    setStorageState: (state) => set(state),
    configure: (settings) => set({ settings }),
  };
}

/** Records that build on no message, and may be written before the chat has loaded. */
const STANDALONE_KINDS = ["queued", "unqueued", "switch"];

function queuedRecord({ id, ...question }: QueuedMessage): NewRecord {
  return { ...question, kind: "queued", id: factId("queued", id), messageId: id };
}

function without<T>(values: Record<string, T>, key: string): Record<string, T> {
  const { [key]: _, ...rest } = values;
  return rest;
}
