import assert from "node:assert/strict";
import type { ChatError, ChatStore } from "compacting-chat";
import type { Simulator } from "compacting-chat-simulator";
import { flawsOf, startApi, textDelta } from "../support/api.ts";
import { openChat, transcriptOf } from "../support/chat.ts";
import { note, stopwatch, until } from "../support/check.ts";
import { startNginx } from "./nginx.ts";
import { type Route, startRoute } from "./route.ts";

const STALL_MS = 3000;

/** The SDK's `streamIdleTimeout` ends a reply that goes silent. */
export async function checkSilentStream(): Promise<void> {
  await using api = await startApi();
  await using route = await startRoute({ apiUrl: api.url, stallMs: STALL_MS });
  await using nginx = await startNginx(route);
  const chat = openChat(nginx.url);
  await stallHalfway(chat, api.sim);
  await assertRetryMends(chat, api.sim);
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

/** The hook's watchdog ends a reply from a route that has frozen with its connection open. */
export async function checkFrozenRoute(): Promise<void> {
  await using api = await startApi();
  await using route = await startRoute({ apiUrl: api.url });
  await using nginx = await startNginx(route);
  const chat = openChat(nginx.url);
  await stallHalfway(chat, api.sim, route);
  route.signal("SIGCONT");
  await assertRetryMends(chat, api.sim);
}

async function stallHalfway(chat: ChatStore, sim: Simulator, toFreeze?: Route): Promise<void> {
  sim.reply({ text: "Half, never whole.", deltaChars: 4, hold: textDelta(2) });
  const turn = chat.getState().sendMessage("Hello");
  // Seen while the reply is held, so nginx did not buffer it.
  await until("half of a reply to stream", () => {
    const { status } = chat.getState();
    return status === "streaming" && transcriptOf(chat).at(-1) === "Half";
  });
  toFreeze?.signal("SIGSTOP");
  const elapsed = stopwatch();
  await turn;
  note(`"${chat.getState().error?.message}" after ${elapsed().toFixed(1)} s`);
  assertTimeout(chat.getState().error);
  assert.deepEqual(transcriptOf(chat), ["Hello", "Half"]);
}

function assertTimeout(error: ChatError | undefined): void {
  assert.deepEqual([error?.code, error?.retryable], ["timeout", true]);
}

async function assertRetryMends(chat: ChatStore, sim: Simulator): Promise<void> {
  sim.reply("Whole.");
  await chat.getState().retry();
  await assertMended(chat, sim);
}

async function assertMended(chat: ChatStore, sim: Simulator): Promise<void> {
  assert.deepEqual(transcriptOf(chat), ["Hello", "Whole."]);
  await until("the stalled API request to be aborted", () => sim.openRequests === 0, 20);
  assert.deepEqual(sim.requests.flatMap(flawsOf), []);
}
