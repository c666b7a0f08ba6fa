import { ChatError } from "../../protocol/errors.ts";
import type { StoredModelRequest } from "../../protocol/wire.ts";
import { overLimit } from "../admit.ts";
import type { Call } from "../call.ts";
import { prepareModelCall } from "../model/model-call.ts";
import type { Job } from "../runs/serve-run.ts";
import { parseModelRequest } from "../schema.ts";
import { openChat } from "./serve-storage.ts";

/** A model call whose messages come from the database, and whose result goes there. */
export async function storedJob(call: Call, request: StoredModelRequest): Promise<Job> {
  const { kind, runId, throttle } = request;
  const chat = await openChat(call);
  const stored = await chat.findRequest(kind, runId);
  if (!stored) throw new ChatError("run-not-found", "The chat has no record of this run.");
  return {
    kind,
    runId,
    throttle,
    stored,
    async prepare() {
      const derived = await chat.deriveRequest(stored, (bytes) => admit(call, bytes));
      // A browser wrote some of the records, so they get the checks that an upload gets.
      return prepareModelCall(
        { ...call, isStored: true },
        parseModelRequest({ ...request, ...derived }),
      );
    },
  };
}

/** A derived request takes as much memory as an uploaded one, so it has the same limits. */
function admit({ maxBytes, lease }: Call, bytes: number): void {
  if (bytes > maxBytes) throw overLimit(maxBytes);
  lease.grow(bytes);
}
