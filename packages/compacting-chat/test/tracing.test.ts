// @vitest-environment node
import { SpanStatusCode, trace } from "@opentelemetry/api";
import {
  InMemorySpanExporter,
  NodeTracerProvider,
  SimpleSpanProcessor,
} from "@opentelemetry/sdk-trace-node";
import { beforeEach, expect, test, vi } from "vitest";
import { createApp, MODES } from "./support/app.ts";
import { browserTool, call } from "./support/route.ts";

const exporter = new InMemorySpanExporter();
new NodeTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter)] }).register();
beforeEach(() => exporter.reset());

const spansOf = (scope) =>
  exporter
    .getFinishedSpans()
    .filter(({ instrumentationScope }) => scope.test(instrumentationScope.name));
const ours = () => spansOf(/^compacting-chat$/);
const idOf = (span) => span.spanContext().spanId;
const parentOf = (span) => span.parentSpanContext?.spanId;

test.each(MODES)("%s, each run has a span with its figures and no text", async (mode) => {
  function run() {
    trace.getTracer("app").startSpan("query").end();
    return "private result";
  }
  const app = createApp(mode, { tools: [{ ...browserTool("order"), run }] });
  const usage = { input_tokens: 10, cache_read_input_tokens: 90, cache_creation_input_tokens: 0 };
  app.sim.reply({ content: [call("order", { note: "private input" })], usage });
  app.sim.reply("private answer");
  await app.chat.sendMessage("private question");
  await app.chat.compact({ keepTurns: 0 });

  const [reply, tool, ...rest] = ours();
  expect(ours().map(({ name }) => name)).toEqual([
    "invoke_agent reply",
    "execute_tool order",
    "invoke_agent reply",
    "invoke_agent summary",
  ]);
  expect(reply!.attributes).toMatchObject({
    "gen_ai.conversation.id": "chat",
    "gen_ai.request.model": "claude-opus-5-5",
    "gen_ai.usage.input_tokens": 100,
    "gen_ai.usage.output_tokens": app.chat.messages[1].usage.outputTokens,
    "gen_ai.response.finish_reasons": ["tool_use"],
  });
  expect(tool!.attributes["gen_ai.tool.call.id"]).toBe(app.chat.messages[1].content[0].id);
  expect(spansOf(/anthropic/).map(parentOf)).toEqual([reply, ...rest].map(idOf));
  expect(spansOf(/^app$/).map(parentOf)).toEqual([idOf(tool)]);
  const recorded = ours().map(({ attributes, events, status }) => [attributes, events, status]);
  expect(JSON.stringify(recorded)).not.toContain("private");
});

test("a failure marks its span with the code alone, and a stop is no failure", async () => {
  const app = createApp(MODES[0]);
  app.sim.reply({ error: { status: 401, message: "private" } });
  await app.chat.sendMessage("q1");
  await app.busy();
  app.chat.stop();
  await vi.waitUntil(() => ours().length === 2);
  expect(ours().map(({ status, attributes }) => [status, attributes["error.type"]])).toEqual([
    [{ code: SpanStatusCode.ERROR }, app.route.errors[0].code],
    [{ code: SpanStatusCode.UNSET }, undefined],
  ]);
});
