import type { ToolProgress } from "../../conversation/message.ts";
import { jsonCopy } from "../../protocol/json-copy.ts";
import type { Emit } from "../runs/run.ts";

/** How a server tool talks to the page. The model gets none of it. */
export interface ToolReporter {
  /** Shows how far the tool has come, in the call's `progress`. Any JSON value. */
  reportProgress: (progress: ToolProgress) => void;
  /** Keeps a JSON value for the page, in the result's `data`. */
  setData: (data: unknown) => void;
}

const SILENT: ToolReporter = { reportProgress() {}, setData() {} };

/**
 * Takes the second argument of a tool's `run`. If something other than a chat route runs the tool,
 * the reports go nowhere.
 */
export function reporterOf(context: object | undefined): ToolReporter {
  return (context as { reporter?: ToolReporter } | undefined)?.reporter ?? SILENT;
}

/** Values are copied, so one that is not JSON throws inside the tool and not in the stream. */
export function createReporter(emit: Emit): { reporter: ToolReporter; getData: () => unknown } {
  let data: unknown;
  return {
    reporter: {
      reportProgress: (progress) => emit({ type: "progress", progress: jsonCopy(progress) }),
      setData: (value) => void (data = jsonCopy(value)),
    },
    getData: () => data,
  };
}
