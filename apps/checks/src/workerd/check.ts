import assert from "node:assert/strict";
import { carriesSummary, flawsOf, startApi, textDelta } from "../support/api.ts";
import { openChat, transcriptOf } from "../support/chat.ts";
import { check, note, stopwatch, until } from "../support/check.ts";
import { startWorkerd } from "./workerd.ts";

await check("The route runs under workerd, without Node's APIs", 180, async () => {
  await using api = await startApi();
  await using worker = await startWorkerd(api.url);
  const { sim } = api;
  const chat = openChat(worker.url);
  const { sendMessage, compact, stop } = chat.getState();

  sim.reply("A reply.");
  await sendMessage("Hello");
  assert.ifError(chat.getState().error);
  assert.deepEqual(transcriptOf(chat), ["Hello", "A reply."]);

  const call = { type: "tool_use", id: "toolu_1", name: "describe_runtime" };
  sim.reply({ content: [{ type: "thinking" }, { ...call, input: { prefix: "On" } }] });
  sim.reply("Now I know.");
  await sendMessage("Where are you running?");
  const result = chat.getState().messages.at(-2)?.toolResults?.[call.id];
  assert.equal(result?.content, "On Cloudflare-Workers, Buffer is undefined");

  await compact({ keepTurns: 1 });
  sim.reply("Still here.");
  await sendMessage("And after a summary?");
  assert.equal(transcriptOf(chat).at(-1), "Still here.");
  assert.ok(carriesSummary(sim.requests.at(-1)!), "The request did not carry the summary.");
  assert.deepEqual(sim.requests.flatMap(flawsOf), []);

  // workerd keeps requests apart, and a second one must still be able to join a run.
  const held = sim.reply({ text: "Joined.", deltaChars: 4, hold: textDelta(2) });
  const body = JSON.stringify({ runId: "run", messages: [{ role: "user", content: "Hello" }] });
  const init = { method: "POST", headers: { "content-type": "application/json" }, body };
  const readers = [await fetch(worker.url, init), await fetch(worker.url, init)];
  held.release();
  for (const reader of readers) assert.match(await reader.text(), /Joined\.[^]*end_turn/);

  sim.reply({ text: "Half, never whole.", deltaChars: 4, hold: textDelta(2) });
  void sendMessage("Go on");
  await until("half of a reply", () => transcriptOf(chat).at(-1) === "Half");
  const elapsed = stopwatch();
  stop();
  await until("the API request to be aborted", () => sim.openRequests === 0);
  note(`A stop closed the API request after ${elapsed().toFixed(1)} s.`);
});
