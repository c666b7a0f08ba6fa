import {
  createSimulator,
  type SimulatedRequest,
  type Script,
  type Simulator,
  type SimulatorOptions,
  type StreamEvent,
} from "compacting-chat-simulator";
import { serveSimulator } from "compacting-chat-simulator/node";

export interface Api extends AsyncDisposable {
  sim: Simulator;
  url: string;
}

/** The simulator, on a free loopback port. */
export async function startApi(options?: SimulatorOptions): Promise<Api> {
  const sim = createSimulator(options);
  const { url, close } = await serveSimulator(sim);
  return { sim, url, [Symbol.asyncDispose]: close };
}

/** Selects the nth text delta of a reply, for `hold` and `fail`. */
export function textDelta(nth: number): (event: StreamEvent) => boolean {
  let seen = 0;
  return (event) =>
    event.type === "content_block_delta" && event.delta.type === "text_delta" && ++seen === nth;
}

export function carriesSummary({ body }: SimulatedRequest): boolean {
  const content = body.messages[0]?.content;
  return Array.isArray(content) && content[0]?.type === "compaction";
}

/** What the API refused or dropped in a request, and thinking that was not sent back to it. */
export function flawsOf({ status, error, response, body }: SimulatedRequest): string[] {
  if (status === 400) return [`refused: ${error?.message}`];
  const drops = response?.input_transformations ?? [];
  const stripped = body.messages.filter(
    ({ role, content }) =>
      role === "assistant" && !(Array.isArray(content) && content.some(isSigned)),
  );
  return [
    ...drops.map((drop) => `dropped: ${JSON.stringify(drop)}`),
    ...stripped.map((message) => `sent without thinking: ${JSON.stringify(message)}`),
  ];
}

function isSigned({ type }: { type: string }): boolean {
  return type === "thinking" || type === "compaction";
}

/** A reply's usage that starts a summary under the default options. */
export const PAST_THE_THRESHOLD = { input_tokens: 110_000 };

/** A reply that streams its opening words, and holds back " and ends." until it is released. */
export function heldAfter(opening: string): Script {
  return { text: `${opening} and ends.`, deltaChars: opening.length, hold: textDelta(2) };
}
