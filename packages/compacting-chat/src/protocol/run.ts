import type {
  AcceptedEvent,
  Block,
  DroppedThinking,
  FinalEvent,
  Retrieved,
  RouteEvent,
  Usage,
} from "./wire.ts";

/** What is known about a run besides its text. Each field is replaced whole. */
export interface RunFacts {
  retrieved?: Retrieved;
  accepted?: AcceptedEvent;
  usage?: Usage;
  drops?: DroppedThinking[];
  /** Positions in `blocks` that were cut off. */
  incomplete?: number[];
  /** What a tool last reported. */
  progress?: unknown;
  /** Set once the run is over. */
  final?: FinalEvent;
}

/** A run so far: one reply, one summary or one call of a server tool. */
export interface RunState extends RunFacts {
  /** The finished blocks. */
  blocks: Block[];
  /** The block that is arriving, with its text, thinking or tool input JSON so far. */
  open?: { block: Block; text: string };
  /** The structured output so far. A page adds it when it paints the run. */
  output?: unknown;
}

/**
 * What a run gained between two moments. A reader that joins late gets one patch in place of all
 * the events that it missed, and a reply is saved as a series of patches while it streams.
 */
export interface RunPatch {
  type: "patch";
  /** The position of the first of `blocks`. */
  from: number;
  blocks: Block[];
  /** `text` follows the first `offset` characters. */
  open?: { block: Block; offset: number; text: string };
  /** Those that changed. */
  facts: RunFacts;
}

export type RunEvent = RouteEvent | RunPatch;

export const NEW_RUN: RunState = { blocks: [] };

const FACTS = [
  "retrieved",
  "accepted",
  "usage",
  "drops",
  "incomplete",
  "progress",
  "final",
] as const;

/** The route and the browser both follow a run with this, so they agree on its state. */
export function applyEvent(run: RunState, event: RunEvent): RunState {
  switch (event.type) {
    case "delta":
      return run.open
        ? { ...run, open: { block: run.open.block, text: run.open.text + event.text } }
        : run;
    case "open": {
      const { block } = event;
      return { ...run, open: { block, text: block.type === "text" ? block.text : "" } };
    }
    case "close": {
      const incomplete = event.incomplete
        ? [...(run.incomplete ?? []), run.blocks.length]
        : run.incomplete;
      // The route sends cut-off text as it opened, since the deltas hold all that there is.
      const isCutOffText = event.incomplete && !("input" in event.block);
      const block = (isCutOffText && openBlock(run)) || event.block;
      return { ...run, blocks: [...run.blocks, block], open: undefined, incomplete };
    }
    case "retrieved":
      return { ...run, retrieved: event.retrieved };
    case "accepted":
      return { ...run, accepted: event };
    case "usage":
      return { ...run, usage: event.usage };
    case "dropped":
      return { ...run, drops: [...(run.drops ?? []), ...event.drops] };
    case "progress":
      return { ...run, progress: event.progress };
    case "patch":
      return applyPatch(run, event);
    case "end":
    case "outcome":
    case "error":
      return { ...run, final: event };
    default:
      // An event from a newer route.
      return run;
  }
}

/** The block that is arriving, with the text that it has so far. */
export function openBlock({ open }: RunState): Block | undefined {
  if (open?.block.type === "text") return { ...open.block, text: open.text };
  return open?.block.type === "thinking" ? { ...open.block, thinking: open.text } : open?.block;
}

/** `before` must be an earlier state of the same run. */
export function patchBetween(before: RunState, after: RunState): RunPatch {
  const from = before.blocks.length;
  const offset = from === after.blocks.length ? (before.open?.text.length ?? 0) : 0;
  const changed = FACTS.filter((fact) => after[fact] !== before[fact]);
  return {
    type: "patch",
    from,
    blocks: after.blocks.slice(from),
    open: after.open && { block: after.open.block, offset, text: after.open.text.slice(offset) },
    facts: Object.fromEntries(changed.map((fact) => [fact, after[fact]])),
  };
}

/** A patch that would leave a gap, because the one before it was lost, changes nothing. */
function applyPatch(run: RunState, { from, blocks, open, facts }: RunPatch): RunState {
  const known = from === run.blocks.length && blocks.length === 0 ? (run.open?.text ?? "") : "";
  if (from > run.blocks.length || (open?.offset ?? 0) > known.length) return run;
  return {
    ...run,
    ...facts,
    blocks: [...run.blocks.slice(0, from), ...blocks],
    open: open && { block: open.block, text: known.slice(0, open.offset) + open.text },
  };
}

export function isFinal(event: RunEvent): event is FinalEvent {
  return event.type === "end" || event.type === "outcome" || event.type === "error";
}
