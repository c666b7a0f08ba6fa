import { ChatError, messageOf } from "./errors.ts";

/** Wraps a dynamic import. A download that fails is a retryable error, and the next call tries again. */
export function onDemand<Module>(load: () => Promise<Module>): () => Promise<Module> {
  let module: Module | undefined;
  return async () => {
    try {
      return (module ??= await load());
    } catch (cause) {
      const message = `A part of the app could not be downloaded: ${messageOf(cause)}`;
      throw new ChatError("network", message, {}, cause);
    }
  };
}
