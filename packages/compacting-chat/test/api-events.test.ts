// @vitest-environment node
import { betaZodOutputFormat } from "@anthropic-ai/sdk/helpers/beta/zod";
import { expect, test } from "vitest";
import { z } from "zod";
import { call, createRoute, eventsOf, failure, SECRET } from "./support/route.ts";

const user = (content) => ({ role: "user", content });

test("the route names its model, and each dropped block by its signature", async () => {
  const route = createRoute({ thinkingMismatch: "drop_block" });
  await eventsOf(await route.post({ messages: [user("q1")] }));
  const { content } = route.replies()[0].response;
  route.deploy({ system: "Another prompt." });
  const messages = [user("q1"), { role: "assistant", content }, user("q2")];
  const events = await eventsOf(await route.post({ messages }));

  expect(events[0]).toMatchObject({ type: "accepted", model: "claude-opus-5-5" });
  expect(events.filter(({ type }) => type === "dropped")).toMatchObject([
    { drops: [{ key: content[0].signature.slice(-32) }] },
  ]);
});

const finalEvent = async (route, body = {}) =>
  (await eventsOf(await route.post({ messages: [user("q1")], ...body }))).at(-1);
const format = betaZodOutputFormat(z.object({ dish: z.string() }));

test.each([
  [{ content: ["No."], stopReason: "refusal" }, "refusal"],
  [{ content: ['{"dish": "so'], stopReason: "max_tokens" }, "max_tokens"],
  [{ content: ["Let me look.", call("look")] }, "tool_use"],
])("a zod output format does not fail on %j", async (script, stopReason) => {
  const route = createRoute({ params: { output_config: { format } } });
  route.sim.reply(script);
  expect(await finalEvent(route)).toMatchObject({ type: "end", stopReason });
  expect(route.replies()[0].body.output_config.format.schema).toEqual(format.schema);
});

test("a summary request keeps its fallbacks, less their formats", async () => {
  const fallbacks = [{ model: "claude-opus-5", output_config: { effort: "low", format } }];
  const route = createRoute({ params: { fallbacks } });
  expect(await finalEvent(route, { kind: "summary" })).toMatchObject({ stopReason: "compaction" });
  expect(route.summaries()[0].body.fallbacks[0].output_config).toEqual({ effort: "low" });
});

test("a refusal comes with its category and explanation, and no credit token", async () => {
  const route = createRoute();
  const details = { category: "cyber", explanation: "Not that." };
  const stopDetails = { type: "refusal", ...details, fallback_credit_token: "secret" };
  route.sim.reply({ content: [], stopReason: "refusal", stopDetails });
  expect((await finalEvent(route)).stopDetails).toEqual(details);
});

const pdf = (text) => ({
  type: "document",
  source: { type: "base64", media_type: "application/pdf", data: btoa(`%PDF ${text}`) },
});
const linked = { type: "image", source: { type: "url", url: "https://files.test/a.png" } };

test.each([
  [{ code: "media_processing_failed", paths: ["messages.0.content.1"] }, [[0, 1]]],
  [
    { code: "a_new_code", paths: ["messages.0.content.0", "messages.0.content.2"] },
    [
      [0, 0],
      [0, 2],
    ],
  ],
  [{ code: "organization_media_urls_disabled" }, [[0, 2]]],
  [{ code: "document_text_limit_exceeded" }, [[0, 1]]],
  [{ message: "Unable to download the file." }, [[0, 2]]],
  [
    { message: "messages.0.content.1.pdf.source: A maximum of 100 PDF pages may be provided." },
    [[0, 1]],
  ],
])("the error %j is traced to its files", async (error, files) => {
  const route = createRoute();
  route.sim.reply(failure(400, { message: "Words about compaction: never seen.", ...error }));
  const messages = [user([pdf("short"), pdf("a good deal longer"), linked])];
  expect((await finalEvent(route, { messages })).error).toMatchObject({
    code: "file-rejected",
    details: { files },
  });
});

test("a spent budget is not retried as a rate limit is", async () => {
  const route = createRoute();
  route.sim.reply(failure(429, { code: "enforced_spend_limit_reached" }));
  expect((await finalEvent(route)).error.code).toBe("api-account");
});

test.each([undefined, "", "short", [], [SECRET, ""]].map((secret) => [secret]))(
  "a secret of %j fails the first request, not the build",
  async (secret) => {
    const route = createRoute({ secret });
    const response = await route.post({ messages: [user("q1")] });
    expect([response.status, route.sim.requests.length]).toEqual([500, 0]);
    expect(route.errors).toMatchObject([
      { code: "misconfigured", message: expect.stringContaining("set `secret`") },
    ]);
  },
);
