import type { Prompt } from "../conversation/prompt.ts";
import { requestOf } from "../conversation/request.ts";
import { abortable } from "../protocol/async.ts";
import type { StoredModelRequest } from "../protocol/wire.ts";
import type { Persistence } from "../storage/persistence.ts";
import type { StartRequest } from "./transport/transport.ts";

/**
 * The request for a reply or a summary whose run is in the log. A route that holds the chat derives
 * the prompt itself, so it gets the records and no messages.
 */
export async function modelRequest(
  persistence: Persistence | undefined,
  request: StoredModelRequest & { setup: string | undefined },
  prompt: Prompt,
  signal: AbortSignal,
): Promise<StartRequest> {
  if (persistence?.reach !== "route") return { ...requestOf(request.kind, prompt), ...request };
  const error = await abortable(persistence.flush(), signal);
  if (error) throw error;
  return request;
}
