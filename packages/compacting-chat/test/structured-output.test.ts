// @vitest-environment node
import { betaZodOutputFormat } from "@anthropic-ai/sdk/helpers/beta/zod";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { createApp, MODES } from "./support/app.ts";
import { browserTool, call, delta, thinking } from "./support/route.ts";

const format = betaZodOutputFormat(z.object({ title: z.string(), steps: z.array(z.string()) }));
const params = { output_config: { format } };
const recipe = { title: "Leek soup", steps: ["Wash the leeks well", "Simmer them"] };
const json = JSON.stringify(recipe);

describe.each(MODES)("%s", (mode) => {
  test("the value grows while it streams, after a reload too, and then stays", async () => {
    const app = createApp(mode, { params });
    const reply = app.sim.reply({ text: json, hold: delta("text_delta", 4) });
    void app.chat.sendMessage("q1");
    const hasBegun = ({ messages }) => messages[1]?.output?.steps?.[0] === "Wash the leeks we";
    await app.page.until(hasBegun);
    await app.reload();
    await app.page.until(hasBegun);
    reply.release();
    await app.page.idle();
    expect(app.chat.messages[1].output).toEqual(recipe);

    app.sim.reply(json);
    await app.chat.sendMessage("q2");
    await app.chat.compact({ keepTurns: 1 });
    await app.moveByExport();
    expect(app.chat.messages[1].output).toEqual(recipe);
    expect(app.route.faults()).toEqual([]);
  });

  test.each([
    ["prose", { text: "I would rather not." }],
    ["JSON that the schema refuses", { text: '{"title":1}' }],
    ["JSON that was cut off", { text: json.slice(0, 20), stopReason: "max_tokens" }],
  ])("%s is invalid-output, and a retry replaces it", async (_, script) => {
    const app = createApp(mode, { params });
    app.sim.reply(script);
    await app.chat.sendMessage("q1");
    expect(app.chat.error).toMatchObject({ code: "invalid-output", retryable: true });
    expect(app.chat.messages[1].output).toBeUndefined();
    app.sim.reply(json);
    await app.chat.retry();
    expect(app.chat.messages.map(({ output }) => output)).toEqual([undefined, recipe]);
  });
});

test("words before a tool call are no output, and no error", async () => {
  const tools = { look: () => "Leeks" };
  const app = createApp(MODES[0], { params, tools: [browserTool("look")] }, { tools });
  app.sim.reply({ content: [thinking(), "Let me look.", call("look")] });
  app.sim.reply(json);
  await app.chat.sendMessage("q1");
  expect(app.chat.messages.map(({ output }) => output)).toEqual([undefined, undefined, recipe]);
});

test("with no format, JSON is text", async () => {
  const app = createApp(MODES[0]);
  app.sim.reply(json);
  await app.chat.sendMessage("q1");
  expect(app.chat.messages[1].output).toBeUndefined();
});
