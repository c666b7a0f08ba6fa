import { describe, expect, it } from "vitest";
import {
  assistant,
  badRequest,
  call,
  COMPACT,
  DROP,
  failure,
  found,
  params,
  result,
  search,
  setup,
  text,
  tool,
  user,
  type Params,
  type Turn,
} from "./harness.ts";

const document = {
  type: "document",
  source: { type: "text", media_type: "text/plain", data: "a" },
};
const cited = text("a", { citations: [{ type: "char_location" }] });

describe("messages", () => {
  it.each<[string, Turn[], string]>([
    ["no messages", [], "at least one message"],
    ["a prefill", [user(), assistant()], "does not support assistant message prefill"],
    ["empty text", [user([text("")])], "text content blocks must be non-empty"],
    ["blank text", [user(" \n")], "must contain non-whitespace text"],
    [
      "an empty message",
      [user(), assistant([]), user()],
      "messages.1: all messages must have non-empty content",
    ],
    ["a call in a user message", [user([call()])], "messages.0.content.0.type"],
    [
      "an unknown field",
      [user([text("a", { id: 1 })])],
      "messages.0.content.0.text.id: Extra inputs",
    ],
    ["an assistant document", [user(), assistant([document]), user()], "`document` blocks"],
    ["user citations", [user([cited])], "`citations` are not permitted"],
    [
      "an unanswered call",
      [user(), assistant([call()]), user()],
      "without `tool_result` blocks immediately after: t1",
    ],
    [
      "one of two results",
      [user(), assistant([call(), call("t2")]), user([result()])],
      "immediately after: t2",
    ],
    [
      "text before a result",
      [user(), assistant([call()]), user([text("a"), result()])],
      "immediately after: t1",
    ],
    ["a result with no call", [user([result()])], "unexpected `tool_use_id`"],
    [
      "a repeated id",
      [user(), assistant([call(), call()]), user([result()])],
      "ids must be unique",
    ],
    [
      "an unanswered server call",
      [user(), assistant([search]), user()],
      "without a corresponding result",
    ],
    [
      "text while a server call waits",
      [user(), assistant([search, call()]), user([result(), text("a")])],
      "without a corresponding result",
    ],
    [
      "a call before a fallback",
      [user(), assistant([call(), { type: "fallback" }]), user([result()])],
      "cannot precede a `fallback`",
    ],
  ])("refuses %s", async (_, messages, error) => {
    expect(await failure(setup().send(messages))).toEqual(badRequest(error));
  });

  it.each<[string, Turn[], Params?]>([
    [
      "neighbours of one role",
      [
        user(),
        assistant([call()]),
        assistant([call("t2")]),
        user([result()]),
        user([result("t2")]),
      ],
    ],
    ["a paused turn", [user(), assistant([search])]],
    [
      "a server result in the next reply",
      [
        user(),
        assistant([search, call()]),
        user([result()]),
        assistant([found, text("a")]),
        user(),
      ],
    ],
    ["a prefill on Haiku 4.5", [user(), assistant()], { model: "claude-haiku-4-5-20251001" }],
  ])("accepts %s", async (_, messages, more) => {
    expect((await setup().send(messages, more)).stop_reason).toBe("end_turn");
  });

  it("resumes a reply that it paused after text", async () => {
    const { sim, answer, send } = setup();
    sim.reply({ text: "Looking", stopReason: "pause_turn" });
    expect((await send([user(), await answer()])).stop_reason).toBe("end_turn");
  });

  it("refuses a message that ends in thinking", async () => {
    const { answer, send } = setup();
    const cutOff = assistant((await answer()).content.slice(0, 1));
    expect(await failure(send([user(), cutOff, user()]))).toEqual(
      badRequest("cannot be `thinking`"),
    );
  });
});

describe("parameters", () => {
  it.each<[Params, string]>([
    [{ temperature: 1 }, "temperature: Extra inputs"],
    [{ top_p: 1 }, "top_p: Extra inputs"],
    [{ top_k: 1 }, "top_k: Extra inputs"],
    [{ colour: "red" }, "colour: Extra inputs"],
    [{ max_tokens: undefined }, "max_tokens: Field required"],
    [{ system: [text("")] }, "system.0: text content blocks must be non-empty"],
    [{ tools: [tool("a"), tool("a")] }, "names must be unique"],
    [{ tools: [{ name: "a" }] }, "`input_schema`"],
    [{ tool_choice: { type: "any" } }, "not supported for this model"],
    [
      { thinking: { type: "enabled", budget_tokens: 1024 } },
      '"thinking.type.enabled" is not supported',
    ],
    [{ thinking: { type: "disabled" } }, '"thinking.type.disabled" is not supported'],
    [{ thinking: { type: "between_tools" } }, '"thinking.type.between_tools" is not supported'],
    [
      { model: "claude-haiku-4-5", thinking: { type: "adaptive" } },
      '"thinking.type.adaptive" is not supported',
    ],
    [
      {
        model: "claude-haiku-5-5",
        thinking: { type: "disabled" },
        output_config: { effort: "max" },
      },
      'at effort "max"',
    ],
    [{ ...DROP, betas: [] }, "block_binding: Extra inputs are not permitted"],
    [{ thinking: { type: "adaptive", display: "updates" } }, "display: Input should be"],
  ])("refuses %j", async (more, error) => {
    expect(await failure(setup().send([user()], more))).toEqual(badRequest(error));
  });

  it("caps max_tokens by model", async () => {
    const request = setup().open({ model: "claude-haiku-4-5", max_tokens: 64_001 });
    expect(await failure(request)).toEqual(badRequest("64001 > 64000"));
  });

  it("takes sampling and citations under the previous version", async () => {
    const headers = { "anthropic-version": "2023-06-01" };
    const body = params([user([cited])], { temperature: 1 });
    const reply = await setup().client.beta.messages.create(body, { headers });
    expect(reply.stop_reason).toBe("end_turn");
  });
});

describe("HTTP", () => {
  const valid = { "x-api-key": "test", "anthropic-version": "2026-10-21" };
  const body = JSON.stringify(params([user()], { betas: undefined }));

  it.each<[string, string, RequestInit, number, string]>([
    ["no key", "messages", { headers: { ...valid, "x-api-key": "" } }, 401, "x-api-key"],
    [
      "an undeclared browser",
      "messages",
      { headers: { ...valid, origin: "http://127.0.0.1" } },
      401,
      "CORS",
    ],
    ["no version", "messages", { headers: { "x-api-key": "test" } }, 400, "anthropic-version"],
    ["broken JSON", "messages", { body: "{" }, 400, "not a valid JSON"],
    ["a body over the limit in bytes", "messages", { body: "é".repeat(101) }, 413, "maximum size"],
    ["an unknown path", "nothing", {}, 404, "Not found"],
  ])("refuses %s", async (_, path, init, status, message) => {
    const { sim } = setup({ maxBodyBytes: 200 });
    const url = `http://127.0.0.1/v1/${path}`;
    const response = await sim.fetch(url, { method: "POST", headers: valid, body, ...init });
    expect(response.status).toBe(status);
    expect(await response.json()).toEqual({
      type: "error",
      error: { type: expect.any(String), message: expect.stringContaining(message) },
      request_id: response.headers.get("request-id"),
    });
  });

  it("does not find an unknown model", async () => {
    const error = await failure(setup().send([user()], { model: "claude-soup" }));
    expect(error).toMatchObject({ status: 404, type: "not_found_error" });
  });

  it("describes models, with compaction under its beta", async () => {
    const { models } = setup().client.beta;
    expect(await models.retrieve("claude-haiku-4-5", { betas: [COMPACT] })).toMatchObject({
      max_input_tokens: 200_000,
      max_tokens: 64_000,
      capabilities: { compaction: { supported: false } },
    });
    expect((await models.retrieve("claude-opus-5-6")).capabilities).not.toHaveProperty(
      "compaction",
    );
  });
});
