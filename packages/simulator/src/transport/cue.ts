import type { Handle, Script, SimulatedRequest } from "../types.ts";

/** A script with the simulator's side of its handle. */
export class Cue {
  readonly script: Script;
  readonly taken = Promise.withResolvers<SimulatedRequest>();
  readonly held = Promise.withResolvers<void>();
  readonly released = Promise.withResolvers<void>();
  readonly done = Promise.withResolvers<SimulatedRequest>();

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
