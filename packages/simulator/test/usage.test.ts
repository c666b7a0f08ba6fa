import type { BetaMessage } from "@anthropic-ai/sdk/resources/beta/messages/messages";
import { afterEach, describe, expect, it, vi } from "vitest";
import {
  assistant,
  badRequest,
  call,
  failure,
  MARK,
  params,
  result,
  setup,
  text,
  tokens,
  tool,
  user,
  type Params,
} from "./harness.ts";

const HOUR = { cache_control: { type: "ephemeral", ttl: "1h" } };
const long = user(tokens(1000));

function split({ usage }: BetaMessage): unknown[] {
  return [usage.cache_read_input_tokens, usage.cache_creation_input_tokens, usage.input_tokens];
}

function png(width: number, height: number, media_type = "image/png") {
  const header = Buffer.from(`89504e470d0a1a0a0000000d49484452${"00".repeat(17)}`, "hex");
  header.writeUInt32BE(width, 16);
  header.writeUInt32BE(height, 20);
  return { type: "image", source: { type: "base64", media_type, data: header.toString("base64") } };
}

function pdf(source: string) {
  const data = btoa(source);
  return { type: "document", source: { type: "base64", media_type: "application/pdf", data } };
}

afterEach(() => void vi.useRealTimers());

describe("tokens", () => {
  it("counts a reply, hidden thinking included, into the next prompt", async () => {
    const { client, send } = setup();
    const { usage, content } = await send();
    expect(content[0]).toMatchObject({ thinking: "" });
    expect(usage.output_tokens_details?.thinking_tokens).toBeGreaterThan(0);

    const { model, messages } = params([user(), assistant(content), user(tokens(7))]);
    const count = await client.beta.messages.countTokens({ model, messages });
    expect(count.input_tokens).toBe(usage.input_tokens + usage.output_tokens + 7);
  });

  it("reports iterations and transformations under their betas alone", async () => {
    const { send } = setup();
    expect((await send()).usage.iterations).toMatchObject([{ type: "message", input_tokens: 2 }]);
    const plain = await send([user()], { betas: [] });
    expect(plain.usage).not.toHaveProperty("iterations");
    expect(plain).not.toHaveProperty("input_transformations");
  });

  it("refuses a prompt beyond the window", async () => {
    const request = setup({ contextWindow: 999 }).send([long]);
    expect(await failure(request)).toEqual(badRequest("prompt is too long: 1000 tokens > 999"));
  });

  it.each<[string, Params, number?]>([
    ["max_tokens", { max_tokens: 50 }],
    ["model_context_window_exceeded", {}, 1050],
  ])("cuts a reply off at %s", async (reason, more, contextWindow) => {
    const reply = await setup({ contextWindow }).send([long], more);
    expect(reply).toMatchObject({ stop_reason: reason, usage: { output_tokens: 50 } });
  });
});

describe("the prompt cache", () => {
  it("writes at a breakpoint and reads on the next turn", async () => {
    const { send } = setup();
    expect(split(await send([long]))).toEqual([0, 0, 1000]);
    expect(split(await send([long], MARK))).toEqual([0, 1000, 0]);
    expect(split(await send([long, assistant(), user()], MARK))).toEqual([1000, 3, 0]);
  });

  it("ignores a prefix under the model's minimum", async () => {
    const marked = user([text(tokens(511), MARK), text(tokens(100))]);
    expect(split(await setup().send([marked]))).toEqual([0, 0, 611]);
  });

  it.each<[Params, number]>([
    [{ output_config: { effort: "low" } }, 600],
    [{ tool_choice: { type: "none" } }, 600],
    [{ tools: [tool("a")] }, 0],
    [{ model: "claude-sonnet-5-5" }, 0],
  ])("after a change to %j reads %i tokens", async (change, read) => {
    const { send } = setup();
    const base = { ...MARK, system: [text(tokens(600), MARK)] };
    await send([long], base);
    expect(split(await send([long], { ...base, ...change }))[0]).toBe(read);
  });

  it.each([
    [19, 1000],
    [20, 0],
  ])("%i blocks after an entry reads %i tokens", async (count, read) => {
    const { send } = setup();
    await send([long], MARK);
    const more = Array.from({ length: count }, () => user());
    expect(split(await send([long, ...more], MARK))[0]).toBe(read);
  });

  it("counts a run of calls or results as one position", async () => {
    const { send } = setup();
    await send([long], MARK);
    const ids = Array.from({ length: 30 }, (_, i) => `t${i}`);
    const loop = [assistant(ids.map((id) => call(id))), user(ids.map((id) => result(id)))];
    expect(split(await send([long, ...loop], MARK))[0]).toBe(1000);
  });

  it.each([
    [5, MARK, "ephemeral_5m_input_tokens"],
    [60, HOUR, "ephemeral_1h_input_tokens"],
  ])("keeps an entry for %i minutes after its last use", async (minutes, mark, field) => {
    vi.useFakeTimers({ toFake: ["Date"] });
    const { send } = setup();
    const readAfter = async (wait: number): Promise<unknown> => {
      vi.setSystemTime(Date.now() + wait * 60_000);
      return split(await send([long], mark))[0];
    };
    expect((await send([long], mark)).usage.cache_creation).toHaveProperty(field, 1000);
    expect(await readAfter(minutes - 1)).toBe(1000);
    expect(await readAfter(minutes - 1)).toBe(1000);
    expect(await readAfter(minutes)).toBe(0);
  });

  it("has no entry before the response starts", async () => {
    const { sim, send } = setup();
    const held = sim.reply({ hold: "response" });
    const pending = send([long], MARK);
    await held.held;
    expect(split(await send([long], MARK))[0]).toBe(0);
    held.release();
    await pending;
  });

  it.each([
    [false, 0],
    [true, 1000],
  ])("with summaryReadsCache %s lets a summary read %i tokens", async (summaryReadsCache, read) => {
    const { send } = setup({ summaryReadsCache });
    await send([long], MARK);
    const { usage } = await send([long], { ...MARK, compaction: { type: "summarize" } });
    expect(usage.iterations).toMatchObject([{ cache_read_input_tokens: read }]);
  });

  it.each([
    ["a fifth breakpoint", Array.from({ length: 4 }, () => text("a", MARK)), "maximum of 4 blocks"],
    ["two lifetimes on one block", [text("a", HOUR)], "different `ttl`"],
  ])("refuses %s", async (_, blocks, error) => {
    expect(await failure(setup().send([user(blocks)], MARK))).toEqual(badRequest(error));
  });
});

describe("images and PDFs", () => {
  const tooLarge = "image_dimensions_too_large";
  const withData = (data: string) => ({ ...png(1, 1), source: { ...png(1, 1).source, data } });
  const many = (count: number): object[] => Array.from({ length: count }, () => png(1, 1));

  it.each<[string, object, number, Params?]>([
    ["an image by its patches", png(280, 57), 30],
    ["a large image at the cap", png(4000, 4000), 4784],
    ["a large image at an older model's cap", png(4000, 4000), 1568, { model: "claude-opus-4-6" }],
    ["a PDF by its pages", pdf("%PDF /Type /Pages /Type /Page /Type /Page"), 6000],
  ])("counts %s", async (_, block, count, more) => {
    expect((await setup().send([user([block])], more)).usage.input_tokens).toBe(count);
  });

  it.each<[string, object[], string, string?]>([
    [
      "data that is no image",
      [text("See"), withData("not an image")],
      "messages.0.content.1.image",
      "media_processing_failed",
    ],
    [
      "the wrong media type",
      [png(1, 1, "image/gif")],
      "but is image/png",
      "media_processing_failed",
    ],
    ["an image over 10 MB", [withData("A".repeat(10 * 1024 * 1024 + 4))], "10 MB"],
    ["a side over 8000 pixels", [png(8001, 1)], "8000 pixels", tooLarge],
    ["a side over 2000 pixels among many", [...many(20), png(2001, 1)], "2000 pixels", tooLarge],
    ["over 600 images", many(601), "Too much media"],
    [
      "data that is no PDF",
      [pdf("soup")],
      "PDF specified was not valid",
      "media_processing_failed",
    ],
    ["a locked PDF", [pdf("%PDF-1.7 /Encrypt")], "password protected", "media_processing_failed"],
  ])("refuses %s", async (_, blocks, error, code) => {
    expect(await failure(setup().send([user(blocks)]))).toEqual(badRequest(error, code));
  });
});
