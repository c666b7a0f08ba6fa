import type { Persistence } from "../storage/persistence.ts";
import type { ChatOptions, Emit } from "./options.ts";
import type { Store } from "./store/store.ts";
import type { Transport } from "./transport/transport.ts";

/** What `createLiveChat` wires together. Each part picks from this what it uses. */
export interface ChatContext {
  store: Store;
  transport: Transport;
  /** Undefined for a chat with no storage. */
  getPersistence: () => Persistence | undefined;
  /** The newest options. */
  getOptions: () => ChatOptions;
  emit: Emit;
  /** Throws once another user has signed in. */
  checkUser: () => void;
}
