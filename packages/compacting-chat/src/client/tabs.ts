import type { ChatRecord } from "../conversation/records.ts";
import type { ChatKey } from "./options.ts";

/** What one tab tells the others, after it has written to storage. */
export type TabMessage = { records: ChatRecord[] } | { deletedAt: number };

export function channelName(storageName: string | undefined, { id, scope }: ChatKey): string {
  return JSON.stringify(["compacting-chat", storageName, scope, id]);
}

type Release = () => void;

export interface Lease {
  enter(onWait?: () => void): Promise<Release>;
  isTaken(): Promise<boolean>;
}

/**
 * A Web Lock that work in this tab can hand on without letting go. Pages on plain HTTP have no
 * locks: there, two tabs that write at once make two branches.
 */
export function createLease(
  name: string,
  afterWaiting: () => Promise<void>,
  beforeRelease: () => Promise<void>,
): Lease {
  const locks = globalThis.navigator?.locks as LockManager | undefined;
  let lease: { attempt: Promise<Release | undefined>; held: Promise<Release> } | undefined;
  let holders = 0;

  function request(ifAvailable: boolean): Promise<Release | undefined> {
    return new Promise((resolve) => {
      const unlocked = (): void => resolve(() => {});
      const hold = (lock: Lock | null): unknown =>
        lock ? new Promise<void>(resolve) : resolve(undefined);
      // A sandboxed frame has the API but may not use it.
      if (locks) locks.request(name, { ifAvailable }, hold).catch(unlocked);
      else unlocked();
    });
  }

  async function wait(): Promise<Release> {
    const release = await request(false);
    await afterWaiting();
    return release!;
  }

  return {
    async enter(onWait) {
      holders++;
      if (!lease) {
        const attempt = request(true);
        lease = { attempt, held: attempt.then((release) => release ?? wait()) };
      }
      const { attempt, held } = lease;
      if (!(await attempt)) onWait?.();
      const unlock = await held;
      return () => {
        void beforeRelease().then(() => {
          if (--holders > 0) return;
          lease = undefined;
          unlock();
        });
      };
    },
    async isTaken() {
      const state = await locks?.query().catch(() => undefined);
      return state?.held?.some((lock) => lock.name === name) ?? false;
    },
  };
}
