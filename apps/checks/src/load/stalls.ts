import assert from "node:assert/strict";
import type { ChatError, ChatStore } from "compacting-chat";
import type { Simulator } from "compacting-chat-simulator";
import { flawsOf, startApi, textDelta } from "../support/api.ts";
import { openChat, transcriptOf } from "../support/chat.ts";
import { note, stopwatch, until } from "../support/check.ts";
import { startNginx } from "./nginx.ts";
import { startRoute } from "./route.ts";

const STALL_MS = 3000;

/** The SDK's `streamIdleTimeout` ends a reply that goes silent. */
export async function checkSilentStream(): Promise<void> {
  await using api = await startApi();
  await using route = await startRoute({ apiUrl: api.url, stallMs: STALL_MS });
  await using nginx = await startNginx(route);
  const chat = openChat(nginx.url);
  api.sim.reply({ text: "Half, never whole.", deltaChars: 4, hold: textDelta(2) });
  const turn = chat.getState().sendMessage("Hello");
  await untilHalfIsShown(chat);
  const elapsed = stopwatch();
  await turn;
  note(`"${chat.getState().error?.message}" after ${elapsed().toFixed(1)} s`);
  assertTimeout(chat.getState().error);
  assert.deepEqual(transcriptOf(chat), ["Hello", "Half"]);

  api.sim.reply("Whole.");
  await chat.getState().retry();
  await assertMended(chat, api.sim);
}

/** The SDK's `timeout` ends a request that gets no response, and the hook retries by itself. */
export async function checkSilentApi(): Promise<void> {
  await using api = await startApi();
  await using route = await startRoute({ apiUrl: api.url, stallMs: STALL_MS });
  await using nginx = await startNginx(route);
  const errors: ChatError[] = [];
  const chat = openChat(nginx.url, {
    onEvent: (event) => event.type === "retrying" && errors.push(event.error),
  });
  api.sim.reply({ hold: "response" });
  api.sim.reply("Whole.");
  await chat.getState().sendMessage("Hello");
  assertTimeout(errors[0]);
  await assertMended(chat, api.sim);
}

/** The hook's watchdog gives up a connection to a route that has frozen, and rejoins the reply. */
export async function checkFrozenRoute(): Promise<void> {
  await using api = await startApi();
  await using route = await startRoute({ apiUrl: api.url });
  await using nginx = await startNginx(route);
  let posts = 0;
  const chat = openChat(nginx.url, {
    fetch(url, init) {
      posts++;
      return fetch(url, init);
    },
  });
  const reply = api.sim.reply({ text: "Half, then whole.", deltaChars: 4, hold: textDelta(2) });
  const turn = chat.getState().sendMessage("Hello");
  await untilHalfIsShown(chat);
  route.signal("SIGSTOP");
  const elapsed = stopwatch();
  await until("the hook to connect again", () => posts === 2, 70);
  note(`The hook connected again after ${elapsed().toFixed(1)} s`);
  assert.deepEqual(transcriptOf(chat), ["Hello", "Half"]);

  route.signal("SIGCONT");
  reply.release();
  await turn;
  assert.ifError(chat.getState().error);
  assert.deepEqual(transcriptOf(chat), ["Hello", "Half, then whole."]);
  assert.equal(api.sim.requests.length, 1, "The reply was asked for again.");
}

/** Seen while the reply is held, so nginx did not buffer it. */
function untilHalfIsShown(chat: ChatStore): Promise<void> {
  return until("half of a reply to stream", () => {
    const { status } = chat.getState();
    return status === "streaming" && transcriptOf(chat).at(-1) === "Half";
  });
}

function assertTimeout(error: ChatError | undefined): void {
  assert.deepEqual([error?.code, error?.retryable], ["timeout", true]);
}

async function assertMended(chat: ChatStore, sim: Simulator): Promise<void> {
  assert.deepEqual(transcriptOf(chat), ["Hello", "Whole."]);
  await until("the stalled API request to be aborted", () => sim.openRequests === 0, 20);
  assert.deepEqual(sim.requests.flatMap(flawsOf), []);
}
