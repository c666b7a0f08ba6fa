import type { ApiError } from "../api/errors.ts";
import type { Cloud, SimulatedRequest } from "../types.ts";
import type { Cue } from "./cue.ts";

/** The life of one request, from arrival until it is finished or aborted. */
export class Exchange {
  readonly id: string;
  readonly request: SimulatedRequest;
  readonly cloud: Cloud | undefined;
  cue: Cue | undefined;
  /** Told when the caller aborts, so that a response body can fail as a real one does. */
  onAbort: ((reason: unknown) => void) | undefined;

  readonly #signal: AbortSignal | undefined;
  readonly #onEnd: () => void;
  #interrupt: (() => void) | undefined;

  constructor(
    id: string,
    request: SimulatedRequest,
    cloud: Cloud | undefined,
    signal: AbortSignal | undefined,
    onEnd: () => void,
  ) {
    this.id = id;
    this.request = request;
    this.cloud = cloud;
    this.#signal = signal;
    this.#onEnd = onEnd;
    signal?.addEventListener("abort", this.#abort);
  }

  get isOpen(): boolean {
    return this.request.state === "open";
  }

  throwIfAborted(): void {
    if (this.#signal?.aborted) throw this.#signal.reason;
  }

  /** Waits, but not past the end of the exchange. */
  async sleep(ms: number): Promise<void> {
    if (ms <= 0 || !this.isOpen) return;
    let timer: ReturnType<typeof setTimeout> | undefined;
    await this.#wait((resume) => (timer = setTimeout(resume, ms)));
    clearTimeout(timer);
  }

  /** Waits for `release()`, or for the end of the exchange. A script with no cue has no release. */
  async hold(): Promise<void> {
    const { cue } = this;
    if (!this.isOpen) return;
    cue?.held.resolve();
    await this.#wait((resume) => void cue?.released.promise.then(resume));
  }

  /** Logs the error and returns it in the API's shape. */
  report(error: ApiError): object {
    const { type, message, code } = error;
    this.request.error = { type, message, ...(code && { code }) };
    return error.toBody(this.id);
  }

  end(state: "finished" | "aborted"): void {
    if (!this.isOpen) return;
    this.request.state = state;
    this.#signal?.removeEventListener("abort", this.#abort);
    this.#interrupt?.();
    this.#onEnd();
    this.cue?.done.resolve(this.request);
  }

  #wait(start: (resume: () => void) => unknown): Promise<void> {
    return new Promise((resume) => {
      this.#interrupt = resume;
      start(resume);
    });
  }

  readonly #abort = (): void => {
    this.end("aborted");
    this.onAbort?.(this.#signal?.reason);
  };
}
