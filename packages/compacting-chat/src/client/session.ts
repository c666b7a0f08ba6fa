import type { QueryClient } from "@tanstack/react-query";
import { nanoid } from "nanoid";
import { createStore, type StoreApi } from "zustand/vanilla";
import type { Limits } from "../conversation/cut.ts";
import { initialNodes } from "../conversation/initial.ts";
import { addRecords, createLog, focusedBranch, type Log, type Path } from "../conversation/log.ts";
import type { ChatMessage } from "../conversation/message.ts";
import {
  type ChatRecord,
  FORMAT_VERSION,
  nameOf,
  type Node,
  type Unstamped,
} from "../conversation/records.ts";
import type { ChatError } from "../protocol/errors.ts";
import type { RouteInfo } from "../protocol/wire.ts";
import type { ChatEvent, ChatOptions } from "./options.ts";
import type { ChatState, StoreState } from "./state.ts";
import { createView } from "./view.ts";

export interface Turn {
  aborter: AbortController;
  /** False while it waits for storage or for another tab. */
  hasBegun: boolean;
  /** The branch to show again if a regeneration ends with nothing new. */
  startPath: Path;
  /** Called when it has to wait, and when it ends without having begun. */
  onWait: (() => void) | undefined;
  done: Promise<void>;
  resolve: () => void;
}

export interface Compaction {
  aborter: AbortController;
  throughId: string | undefined;
  isBlocking?: boolean;
  /** The chat cannot go on without it. */
  isForOverflow?: boolean;
  isBackingOff?: boolean;
  done: Promise<ChatError | undefined>;
  resolve: (error: ChatError | undefined) => void;
}

/** The link to storage and to other tabs. */
export interface Saver {
  open(): void;
  save(records: ChatRecord[]): void;
  /** Resolves when nothing is being written, whether or not writing worked. */
  flush(): Promise<void>;
  isUnsaved(id?: string): boolean;
  reload(): Promise<void>;
  /** Resolves to a release function once this tab alone does `job` and knows what others did. */
  enter(job: "turn" | "summary", onWait?: () => void): Promise<() => void>;
  clear(): Promise<void>;
  close(): void;
}

/** One live chat: its log, the branch in view, and the work under way. */
export class Session {
  readonly queryClient: QueryClient | undefined;
  readonly store: StoreApi<StoreState>;
  options: ChatOptions;
  log: Log = createLog();
  path: Path = [];
  saver?: Saver;
  /** The user changed, so no request may start in the name of the old one. */
  isSuspended = (): boolean => false;
  /** How often it was emptied. Work that began before belongs to a chat that is gone. */
  clears = 0;

  route: RouteInfo = { window: 1e6, maxBytes: Infinity, setupTokens: 0, hasOperator: false };
  /** Limits that a refusal has shown, such as the host's on a body. */
  learned = { window: Infinity, maxBytes: Infinity };

  /** The route answered with no network, as one on localhost does. */
  answersOffline = false;

  turn?: Turn;
  draft?: ChatMessage;
  isStreaming = false;
  /** Where `retry` starts, when that is not the tip. */
  retryPath?: Path;
  /** Calls of `switchSetup` that wait for the turn. The queue waits for them. */
  switches = 0;
  /** Resolves the promise of each send that has not had its turn. */
  readonly senders = new Map<string, () => void>();
  /** Sends whose files are still being read. Later sends wait for them, to keep their order. */
  reading?: Promise<unknown>;
  /** By call id: true for an approval, or the reason for a denial. */
  readonly decisions = new Map<string, true | string>();

  compaction?: Compaction;
  compactionError?: ChatError;
  backoff = { failures: 0, repliesToSkip: 0 };

  #id: string | undefined;
  #clock = 0;
  readonly #view = createView(this);

  constructor(
    queryClient: QueryClient | undefined,
    options: ChatOptions,
    actionsOf: (session: Session) => Omit<StoreState, keyof ChatState>,
  ) {
    this.queryClient = queryClient;
    this.options = options;
    this.#id = options.id;
    this.seed();
    const isHydrating = options.storage !== undefined;
    this.store = createStore<StoreState>(() => ({
      error: undefined,
      retrying: undefined,
      storageError: undefined,
      isHydrating,
      ...this.#view.derive(undefined, undefined),
      ...actionsOf(this),
    }));
  }

  /** Takes `initialMessages` while the chat is untouched. The hook that has them may come second. */
  seed(): void {
    const { initialMessages } = this.options;
    if (!initialMessages?.[0] || this.log.records.size > 0 || this.saver || this.clears > 0) return;
    addRecords(this.log, initialNodes(initialMessages, this.setup));
    this.path = focusedBranch(this.log);
  }

  /** Made up on first use, since a render must not use randomness. */
  get id(): string {
    return (this.#id ??= nanoid());
  }

  get setup(): string | undefined {
    return this.path[0] ? this.path.at(-1)!.node.setup : nameOf(this.options.initialSetup);
  }

  get limits(): Limits {
    const window = Math.min(this.route.window, this.learned.window);
    const wanted = this.options.compaction?.atTokens ?? Math.min(100_000, window / 2);
    return {
      window,
      atTokens: Math.floor(Math.min(wanted, 0.8 * window)),
      maxBytes: Math.min(this.route.maxBytes, this.learned.maxBytes),
    };
  }

  /** Later than every known record, whatever the clocks of other devices said. */
  now(): number {
    return (this.#clock = Math.max(Date.now(), this.#clock + 1, this.log.latestAt + 1));
  }

  record(fields: Unstamped, at = this.now()): string {
    const record = { v: FORMAT_VERSION, ...fields, id: fields.id ?? nanoid(), at } as ChatRecord;
    if (this.log.records.has(record.id)) return record.id;
    addRecords(this.log, [record]);
    this.saver?.save([record]);
    return record.id;
  }

  /** Adds a node at the tip of the branch in view. */
  append(fields: Unstamped<Node>, at?: number): void {
    const id = this.record(
      { parentId: this.path.at(-1)?.node.id, setup: this.setup, ...fields },
      at,
    );
    this.path = [...this.path, this.log.places.get(id)!];
  }

  /** Brings the store up to date with the session, in one change. */
  publish(change: Partial<ChatState> = {}): void {
    this.store.setState((state) => {
      const error = "error" in change ? change.error : state.error;
      return { ...change, ...this.#view.derive(state, error) };
    });
  }

  /** As `publish`, when only the streaming reply has grown. */
  paint(draft: ChatMessage): void {
    const isNew = !this.draft;
    this.draft = draft;
    this.isStreaming = true;
    if (isNew) this.publish();
    else this.store.setState({ messages: this.#view.messages() });
  }

  fail(error: ChatError): void {
    this.publish({ error });
    notify(this.options.onError, error);
  }

  emit(event: ChatEvent): void {
    notify(this.options.onEvent, event);
  }
}

/** An app's callback that throws must not break off the chat's own work. */
export function notify<T>(callback: ((value: T) => void) | undefined, value: T): void {
  try {
    callback?.(value);
  } catch (error) {
    console.error(error);
  }
}
