import { type ClientRequest, type OutgoingHttpHeaders, request } from "node:http";

/** A POST on a connection of its own, for callers that misbehave in ways that `fetch` hides. */
export function post(origin: string, headers: OutgoingHttpHeaders = {}): ClientRequest {
  const outgoing = request(`${origin}/api/chat`, {
    method: "POST",
    agent: false,
    headers: { "content-type": "application/json", connection: "keep-alive", ...headers },
  });
  // Callers hang up on purpose. One that waits for a response still sees the error.
  return outgoing.on("error", () => {});
}
