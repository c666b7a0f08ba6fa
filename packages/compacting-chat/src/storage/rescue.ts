import * as v from "valibot";
import type { ChatRecord } from "../conversation/records.ts";

/** In characters of JSON. A browser gives an origin about five million. */
const MAX_RECORD_SIZE = 1_000_000;

const rescuedSchema = v.object({ records: v.array(v.unknown()), cursor: v.optional(v.string()) });

/** Records that a page had not saved when it went away, and how far it had read the chat. */
export type Rescued = v.InferOutput<typeof rescuedSchema>;

/** Carries unsaved records over a reload, in `sessionStorage`, so none outlives its tab. */
export interface Rescue {
  /** What the page before this one left, until `forget`. */
  get: () => Rescued | undefined;
  forget: () => void;
  /** Leaves these for the next page, together with what `get` still has. */
  leave: (records: ChatRecord[], cursor: string | undefined) => void;
}

export function createRescue(name: string): Rescue {
  let earlier = load(name);
  return {
    get: () => earlier,
    forget: () => (earlier = undefined),
    leave(records, cursor) {
      const small = records.filter((record) => JSON.stringify(record).length <= MAX_RECORD_SIZE);
      store(name, { cursor, ...earlier, records: [...(earlier?.records ?? []), ...small] });
    },
  };
}

function load(name: string): Rescued | undefined {
  try {
    return v.parse(rescuedSchema, JSON.parse(sessionStorage.getItem(name)!));
  } catch {
    // Nothing was left, or there is no `sessionStorage` to use.
    return undefined;
  }
}

function store(name: string, rescued: Rescued): void {
  try {
    sessionStorage.removeItem(name);
    if (rescued.records.length > 0) sessionStorage.setItem(name, JSON.stringify(rescued));
  } catch {
    // It is blocked or full. The records are still in memory.
  }
}
