import { ChatError } from "../protocol/errors.ts";

/** One request's part of the budget. */
export interface Lease {
  /** Throws a retryable error if there is no room for this many more bytes. */
  grow(bytes: number): void;
  release(): void;
}

/** A stop or a rejoin must get through, however busy the route is. */
const ALWAYS_ADMITTED_BYTES = 16 * 1024;
const RETRY_AFTER_MS = 5000;
/** A request takes about three times its size, and the app needs most of the heap for itself. */
const HEAP_PER_BYTE = 32;

/**
 * Bounds the requests that are held in memory at once. The largest of them is not counted, so that
 * any request within `maxBodyBytes` can be served, and small ones still pass beside it.
 */
export function createMemoryBudget(maxBytes = defaultBytes()): () => Lease {
  const leases = new Set<{ bytes: number }>();
  let total = 0;

  const largest = (): number => [...leases].reduce((most, { bytes }) => Math.max(most, bytes), 0);

  return () => {
    const own = { bytes: 0 };
    leases.add(own);
    return {
      grow(bytes) {
        own.bytes += bytes;
        total += bytes;
        if (own.bytes <= ALWAYS_ADMITTED_BYTES || total <= maxBytes) return;
        if (total - largest() <= maxBytes) return;
        const message = "The server is busy with other large requests.";
        throw new ChatError("overloaded", message, { retryAfterMs: RETRY_AFTER_MS });
      },
      release() {
        if (leases.delete(own)) total -= own.bytes;
      },
    };
  };
}

interface Host {
  process?: {
    getBuiltinModule?(name: "v8"): { getHeapStatistics(): { heap_size_limit: number } };
  };
}

/**
 * Edge runtimes cannot import a Node module, and get no bound. They can end a request without a
 * word, and its lease would then never come back.
 */
function defaultBytes(): number {
  try {
    const v8 = (globalThis as Host).process!.getBuiltinModule!("v8");
    return v8.getHeapStatistics().heap_size_limit / HEAP_PER_BYTE || Infinity;
  } catch {
    return Infinity;
  }
}
