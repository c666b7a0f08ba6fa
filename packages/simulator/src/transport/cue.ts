import type { Handle, Script, SimulatedRequest } from "../types.ts";

/** A script with the simulator's side of its handle. */
export class Cue {
  readonly script: Script;
  readonly taken = deferred<SimulatedRequest>();
  readonly held = deferred<void>();
  readonly released = deferred<void>();
  readonly done = deferred<SimulatedRequest>();

  constructor(script: Script | string = {}) {
    this.script = typeof script === "string" ? { text: script } : script;
  }

  get handle(): Handle {
    return {
      request: this.taken.promise,
      held: this.held.promise,
      release: () => this.released.resolve(),
      done: this.done.promise,
    };
  }
}

interface Deferred<Value> {
  promise: Promise<Value>;
  resolve: (value: Value) => void;
}

// Node 20 has no `Promise.withResolvers`.
function deferred<Value>(): Deferred<Value> {
  let resolve!: (value: Value) => void;
  const promise = new Promise<Value>((settle) => (resolve = settle));
  return { promise, resolve };
}
