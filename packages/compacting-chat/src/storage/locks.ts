export type Release = () => void;

/** Resolves once the lock is held. Calls `onWait` if another page has it. */
export type Acquire = (onWait: () => void, signal: AbortSignal) => Promise<Release>;

/** Pages on plain HTTP have no locks: there, two tabs that write at once make two branches. */
export function webLock(name: string): Acquire {
  function request(ifAvailable: boolean): Promise<Release | undefined> {
    const locks = globalThis.navigator?.locks as LockManager | undefined;
    return new Promise((resolve) => {
      const unlocked = (): void => resolve(() => {});
      const hold = (lock: Lock | null): unknown =>
        lock ? new Promise<void>(resolve) : resolve(undefined);
      // A sandboxed frame has the API but may not use it.
      if (locks) locks.request(name, { ifAvailable }, hold).catch(unlocked);
      else unlocked();
    });
  }

  return async (onWait) => {
    const release = await request(true);
    if (release) return release;
    onWait();
    return (await request(false))!;
  };
}

export function bothLocks(first: Acquire, second: Acquire): Acquire {
  return async (onWait, signal) => {
    const releaseFirst = await first(onWait, signal);
    try {
      const releaseSecond = await second(onWait, signal);
      return () => {
        releaseSecond();
        releaseFirst();
      };
    } catch (error) {
      releaseFirst();
      throw error;
    }
  };
}

interface Hold {
  held: Promise<Release>;
  aborter: AbortController;
  holders: Set<{ onWait: () => void }>;
  isWaiting: boolean;
}

/**
 * Lets work in this page share one hold of a lock, so that a stopped turn hands it to the next one
 * without letting go. A holder that aborts while it waits needs no release.
 */
export function shared(acquire: Acquire): Acquire {
  let current: Hold | undefined;

  function begin(): Hold {
    const hold = { aborter: new AbortController(), holders: new Set(), isWaiting: false } as Hold;
    const onWait = (): void => {
      hold.isWaiting = true;
      for (const holder of hold.holders) holder.onWait();
    };
    hold.held = acquire(onWait, hold.aborter.signal).finally(() => (hold.isWaiting = false));
    return hold;
  }

  return async (onWait, signal) => {
    const hold = (current ??= begin());
    const holder = { onWait };
    const leave = (): void => {
      if (!hold.holders.delete(holder) || hold.holders.size > 0) return;
      current = undefined;
      hold.held.then((release) => release()).catch(() => {});
      hold.aborter.abort();
    };
    hold.holders.add(holder);
    if (hold.isWaiting) onWait();
    signal.addEventListener("abort", leave);
    try {
      await hold.held;
      signal.throwIfAborted();
      return leave;
    } catch (error) {
      leave();
      throw error;
    } finally {
      signal.removeEventListener("abort", leave);
    }
  };
}
