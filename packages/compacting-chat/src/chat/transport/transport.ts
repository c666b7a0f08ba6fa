import type { RunEvent } from "../../protocol/run.ts";
import type { ModelRequest, StoredModelRequest, ToolRequest } from "../../protocol/wire.ts";

export type StartRequest = (ModelRequest | StoredModelRequest | ToolRequest) & {
  setup: string | undefined;
};

/**
 * The way to the route. An iterable ends after its run's last event, and throws a `ChatError` if
 * the request is refused or the connection fails. Aborting closes the connection and leaves the run.
 */
export interface Transport {
  start(request: StartRequest, signal: AbortSignal): AsyncIterable<RunEvent>;
  rejoin(runId: string, signal: AbortSignal): AsyncIterable<RunEvent>;
  cancel(runId: string): void;
  /** Throws if the browser is offline, so that a request could not leave. */
  checkOnline(): void;
}
