import assert from "node:assert/strict";
import { setImmediate as nextTask } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import type { Block, ChatStore } from "compacting-chat";
import {
  createSimulator,
  type SimulatedRequest,
  type StreamEvent,
} from "compacting-chat-simulator";
import { until } from "../support/check.ts";
import { tappedChat } from "../support/tapped-chat.ts";
import { blocksOf } from "./read.ts";

/** The responses of one turn. */
type Turn = StreamEvent[][];

const ACTIONS = ["stop", "compact", "reload"] as const;

/** The simulator refuses live signatures, so no chat goes on from a turn that holds one. */
export function isSigned(turn: Turn): boolean {
  const blocks = turn.flatMap(blocksOf) as Block[];
  return blocks.some(({ type }) => type.endsWith("thinking") || type === "compaction");
}

/** Stops, compacts and reloads at each event of the turn. Resolves to the number of cases. */
export async function interruptEverywhere(turn: Turn): Promise<number> {
  let cases = 0;
  for (const [round, events] of turn.entries()) {
    for (const event of events.keys()) {
      for (const action of ACTIONS) {
        const problems = await interrupt(turn, round, event, action);
        assert.deepEqual(problems, [], `After a ${action} at event ${event} of response ${round}.`);
        cases++;
      }
    }
  }
  return cases;
}

async function interrupt(
  turn: Turn,
  round: number,
  event: number,
  action: (typeof ACTIONS)[number],
): Promise<unknown[]> {
  const sim = createSimulator({ respond: (request) => ({ events: nextResponse(turn, request) }) });
  const client = { apiKey: "dummy", baseURL: "http://127.0.0.1", fetch: sim.fetch };
  let requests = 0;
  const tapped = tappedChat(client, {
    model: "claude-opus-5-5",
    thinkingMismatch: "error",
    // Instructions that always change put a system message wherever the route thinks one may go.
    instructions: () => `This is request ${++requests}.`,
    onError: () => {},
  });
  let { chat } = tapped;
  await chat.getState().sendMessage("A first question");
  for (const events of turn.slice(0, round)) sim.reply({ events });
  const reply = sim.reply({ events: turn[round], hold: event });
  const sent = chat.getState().sendMessage("The recorded question");
  await reply.held;
  await nextTask();

  if (action === "stop") chat.getState().stop();
  else if (action === "compact") await chat.getState().compact({ keepTurns: 0 });
  else chat = await tapped.reload();
  reply.release();
  if (action !== "reload") await sent;
  const errors = await goOn(chat);
  const refusals = sim.requests.filter(({ status }) => status === 400).map(({ error }) => error);
  return [...errors, ...refusals];
}

/** The recorded response that follows the one whose calls this request answers, or that paused. */
function nextResponse(turn: Turn, { kind, body }: SimulatedRequest): StreamEvent[] | undefined {
  const messages = body.messages.filter(({ role }) => role !== "system");
  const [first] = messages.at(-1)!.content as Block[];
  const isNewTurn = messages.at(-1)!.role === "user" && first?.type !== "tool_result";
  if (kind === "summary" || isNewTurn) return undefined;
  const last = (messages.findLast(({ role }) => role === "assistant")!.content as Block[]).at(-1);
  const round = turn.findIndex((events) => isDeepStrictEqual(blocksOf(events).at(-1), last));
  return round < 0 ? undefined : turn[round + 1];
}

async function goOn(chat: ChatStore): Promise<unknown[]> {
  await until("the turn to end", () => ["ready", "error"].includes(chat.getState().status));
  const { sendMessage, compact } = chat.getState();
  const errors: unknown[] = [];
  for (const step of [
    () => sendMessage("Go on"),
    () => compact({ keepTurns: 1 }),
    () => sendMessage("And on"),
  ]) {
    await step();
    errors.push(chat.getState().error, chat.getState().compaction.error);
  }
  return errors.filter(Boolean);
}
