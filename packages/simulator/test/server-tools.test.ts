import { describe, expect, it } from "vitest";
import {
  assistant,
  badRequest,
  call,
  collect,
  failure,
  found,
  result,
  search,
  setup,
  system,
  text,
  user,
} from "./harness.ts";

const code = { type: "server_tool_use", id: "c1", name: "code_execution", input: {} };
const ran = { type: "code_execution_tool_result", tool_use_id: "c1", content: {} };
const inside = (block: object) => ({
  ...block,
  caller: { type: "code_execution_20260120", tool_id: "c1" },
});
const container = { container: "container_1" };
const twoRounds = [
  user(),
  assistant([code, inside(call("t1"))]),
  user([result("t1")]),
  assistant([inside(call("t2"))]),
  user([result("t2")]),
];

describe("a call made by code", () => {
  it("needs the call that it names", async () => {
    const { send } = setup();
    const inner = [inside(search), inside(found)];
    expect(await failure(send([user(), assistant(inner), user()]))).toEqual(
      badRequest("source tool `c1` not found"),
    );
    await send([user(), assistant([code, ...inner, ran]), user()]);
    await send([user(), assistant([search, found]), user()]);
  });

  it("keeps the outer call open over rounds, which arrive whole and unbilled", async () => {
    const { sim, open } = setup();
    sim.reply({ content: [inside(call("t3")) as never] });
    expect(await collect(await open({ messages: twoRounds, ...container }))).toMatchObject([
      { message: { content: [{ id: "t3" }], usage: { input_tokens: 0 }, stop_reason: "tool_use" } },
      { type: "message_stop" },
    ]);
  });

  it.each([
    ["no container", twoRounds, {}, "container_id is required"],
    ["text", [...twoRounds, user()], container, "without a corresponding result"],
    ["a system message", [...twoRounds, system()], container, "without a corresponding result"],
    ["a summary", twoRounds, { compaction: { type: "summarize" } }, "not finished"],
  ])("is not continued with %s", async (_, messages, more, problem) => {
    expect((await failure(setup().send(messages, more))).message).toContain(problem);
  });
});

it("gives each request a new container unless it names a live one", async () => {
  const { sim, send } = setup({ respond: () => ({ content: [code, ran] }) });
  const { id } = (await send()).container!;
  expect((await send()).container!.id).not.toBe(id);
  expect((await send([user()], { container: { id } })).container!.id).toBe(id);
  sim.expireContainers();
  expect(await failure(send([user()], { container: id }))).toEqual(badRequest("has expired"));
});

it("wants a toolset's name on its result", async () => {
  const { send } = setup();
  const toolset = { toolset_name: "browser" };
  const asked = [user(), assistant([{ ...call(), ...toolset }])];
  expect(await failure(send([...asked, user([result()])]))).toEqual(badRequest("toolset_name"));
  await send([...asked, user([{ ...result(), ...toolset }])]);
});

it.each([
  [
    [user(), assistant([search, { ...found, content: [{ url: "https://a.test" }] }, text("Ok")])],
    { type: "web_search_result_location", url: "https://a.test" },
  ],
  [
    [user([{ type: "search_result", source: "a", title: "A", content: [text("A")] }]), assistant()],
    { type: "search_result_location", source: "a", search_result_index: 0 },
  ],
])("refuses citation %$ once a summary has replaced its source", async (sources, citation) => {
  const { send, summarize } = setup();
  const kept = [user(), assistant([text("So it says.", { citations: [citation] })]), user()];
  await send([...sources, ...kept]);
  expect(await failure(send([await summarize(sources), ...kept]))).toEqual(
    badRequest("Could not find search result for citation index"),
  );
});

it("refuses a summary whose fallback has a format", async () => {
  const fallbacks = [{ model: "claude-opus-5", output_config: { format: {} } }];
  expect(await failure(setup().summarize([user()], { fallbacks }))).toEqual(
    badRequest("fallbacks.output_config.format"),
  );
});

it("names a bad file by its path", async () => {
  const image = { type: "image", source: { type: "base64", media_type: "image/png", data: "" } };
  const messages = [user(), assistant([call()]), user([result("t1", [text("See"), image])])];
  await expect(setup().send(messages)).rejects.toMatchObject({
    details: { error_code: "media_processing_failed", paths: ["messages.2.content.0.content.1"] },
  });
});

describe("a cloud", () => {
  it.each(["bedrock", "vertex"] as const)("%s takes no inline tools", async (cloud) => {
    await expect(setup({ cloud }).send()).rejects.toThrow("invalid beta flag");
  });

  it("legacy Bedrock takes no top-level cache_control, and answers with a bare message", async () => {
    const more = { betas: undefined, cache_control: { type: "ephemeral" } };
    await expect(setup({ cloud: "bedrock-legacy" }).send([user()], more)).rejects.toMatchObject({
      type: null,
      error: { message: "cache_control: Extra inputs are not permitted" },
    });
  });

  it.each(["us.anthropic.claude-haiku-4-5-20251001-v1:0", "claude-haiku-4-5@20251001"])(
    "knows the model %s",
    async (model) => {
      expect(await failure(setup().summarize([user()], { model }))).toEqual(
        badRequest("not supported on this model"),
      );
    },
  );
});
