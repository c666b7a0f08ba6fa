// @vitest-environment node
import { once } from "node:events";
import { createServer } from "node:http";
import { nodeRequestOf, toNodeHandler } from "compacting-chat/server";
import compression from "compression";
import express from "express";
import { expect, onTestFinished, test, vi } from "vitest";
import { createRoute, delta, eventsOf } from "./support/route.ts";

const body = JSON.stringify({ messages: [{ role: "user", content: "q1" }] });

async function listen(listener) {
  const server = createServer(listener).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const url = `http://127.0.0.1:${(server.address() as any).port}/api/chat`;
  const headers = { "content-type": "application/json" };
  return (init = {}) => fetch(url, { method: "POST", headers, body, ...init });
}

test("under Express it streams past the body parser and compression, and an abort reaches the API", async () => {
  const route = createRoute({
    authorize: (request) => nodeRequestOf<any>(request).user,
    system: ({ user }) => `You help ${user.id}.`,
  });
  const app = express().use(express.json(), compression({ threshold: 0 }));
  app.use((request, _, next) => (Object.assign(request, { user: { id: "u1" } }), next()));
  const post = await listen(app.post("/api/chat", toNodeHandler(route.handle)));

  const reply = route.sim.reply({
    text: "First and the rest",
    deltaChars: 5,
    hold: delta("text_delta", 2),
  });
  const aborter = new AbortController();
  const response = await post({ signal: aborter.signal });
  const reader = response.body!.pipeThrough(new TextDecoderStream()).getReader();
  while (!(await reader.read()).value!.includes("First"));
  aborter.abort();

  const { state, body: sent } = await reply.done;
  expect(state).toBe("aborted");
  expect(sent.system).toMatchObject([{ text: "You help u1." }]);
});

test("under node:http it answers, and refuses an oversized upload with a readable 413", async () => {
  const route = createRoute({ maxBodyBytes: 10_000 });
  const post = await listen(toNodeHandler(route.handle));
  expect((await eventsOf(await post())).at(-1)).toMatchObject({ stopReason: "end_turn" });

  const large = "x".repeat(2_000_000);
  for (const init of [{ body: large }, { body: new Blob([large]).stream(), duplex: "half" }]) {
    expect((await (await post(init)).json()).error.code).toBe("body-too-large");
  }
});

test("a reader that leaves cancels a silent response, with no help from the request's signal", async () => {
  const cancel = vi.fn<() => void>();
  const start = (output) => output.enqueue(new TextEncoder().encode("First"));
  const handle = async () => new Response(new ReadableStream({ start, cancel }));
  const post = await listen(toNodeHandler(handle));
  await (await post()).body!.cancel();
  await vi.waitFor(() => expect(cancel).toHaveBeenCalled());
});
