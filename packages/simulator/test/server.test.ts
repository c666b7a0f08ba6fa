import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { APIConnectionError } from "@anthropic-ai/sdk";
import { createSimulator, type StreamEvent } from "compacting-chat-simulator";
import { serveSimulator } from "compacting-chat-simulator/node";
import { describe, expect, it, onTestFinished } from "vitest";
import { badRequest, collect, connect, failure, params, tokens, user } from "./harness.ts";

const CLI = fileURLToPath(new URL("../src/cli.ts", import.meta.url));

async function serve() {
  const sim = createSimulator();
  const server = await serveSimulator(sim);
  onTestFinished(server.close);
  const client = connect({ baseURL: server.url });
  const open = () => client.beta.messages.create({ ...params(), stream: true });
  return { sim, server, open };
}

describe("the server", () => {
  it("streams on the loopback interface", async () => {
    const { server, open } = await serve();
    expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
    expect((await collect(await open())).at(-1)).toEqual({ type: "message_stop" });
  });

  it("sees a client go away", async () => {
    const { sim, open } = await serve();
    const reply = sim.reply({ hold: 2 });
    (await open()).controller.abort();
    expect((await reply.done).state).toBe("aborted");
  });

  it("breaks the connection for a network error", async () => {
    const { sim, open } = await serve();
    sim.reply({ networkError: true });
    await expect(open()).rejects.toThrow(APIConnectionError);
  });

  it("breaks the connection for a reset, after the events before it", async () => {
    const { sim, open } = await serve();
    const reply = sim.reply({ hold: 2, fail: { at: 2, with: "reset" } });
    const events: StreamEvent[] = [];
    const read = async (): Promise<void> => {
      for await (const event of await open()) if (events.push(event) === 2) reply.release();
    };
    await expect(read()).rejects.toThrow(APIConnectionError);
    expect(events).toHaveLength(2);
  });

  it("aborts open requests when it closes", async () => {
    const { sim, server, open } = await serve();
    const reply = sim.reply({ hold: "response" });
    const pending = open().catch((error: unknown) => error);
    await reply.held;
    await server.close();
    expect(await pending).toBeInstanceOf(APIConnectionError);
    expect((await reply.done).state).toBe("aborted");
  });

  it("answers a browser's preflight", async () => {
    const { server } = await serve();
    const { status, headers } = await fetch(`${server.url}/v1/messages`, {
      method: "OPTIONS",
      headers: { "access-control-request-headers": "authorization" },
    });
    expect(status).toBe(204);
    expect(headers.get("access-control-allow-origin")).toBe("*");
    expect(headers.get("access-control-allow-headers")).toBe("authorization");
  });
});

describe("the command", () => {
  it("serves with the options it is given", async () => {
    const child = spawn(process.execPath, [CLI, "--port", "0", "--context-window", "10"]);
    onTestFinished(() => void child.kill());
    const [line] = await once(child.stdout, "data");
    const client = connect({ baseURL: /http:\S+/.exec(String(line))![0] });
    const request = client.beta.messages.create(params([user(tokens(11))]));
    expect(await failure(request)).toEqual(badRequest("11 tokens > 10"));
  });

  it("names a bad option", () => {
    const args = [CLI, "--port", "0", "--pace", "brisk"];
    const { status, stderr } = spawnSync(process.execPath, args, { timeout: 4000 });
    expect(String(stderr)).toMatch(/^--pace: /);
    expect(status).toBe(1);
  });
});
