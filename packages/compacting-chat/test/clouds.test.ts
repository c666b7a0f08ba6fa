import { AnthropicBedrock, AnthropicBedrockMantle } from "@anthropic-ai/bedrock-sdk";
import { AnthropicFoundry } from "@anthropic-ai/foundry-sdk";
import { AnthropicVertex, type ClientOptions } from "@anthropic-ai/vertex-sdk";
import type { Cloud } from "compacting-chat-simulator";
import type { ChatHandlerOptions } from "compacting-chat/server";
import { describe, expect, test } from "vitest";
import { mountChat } from "./support/chat.tsx";
import { browserTool, createRoute, eventsOf, failure, words } from "./support/route.ts";

type Connection = { baseURL: string; fetch: typeof fetch; dangerouslyAllowBrowser: boolean };

const authClient = {
  getRequestHeaders: async () => new Headers({ authorization: "Bearer dummy" }),
} as unknown as ClientOptions["authClient"];

// The annotation is a test too: each client must type-check as the route's.
const CLIENTS: Record<Cloud, (connection: Connection) => ChatHandlerOptions["client"]> = {
  bedrock: (to) => new AnthropicBedrockMantle({ ...to, awsRegion: "us-east-1", apiKey: "dummy" }),
  "bedrock-legacy": (to) =>
    new AnthropicBedrock({ ...to, awsRegion: "us-east-1", apiKey: "dummy" }),
  vertex: (to) => new AnthropicVertex({ ...to, region: "global", projectId: "dummy", authClient }),
  foundry: (to) => new AnthropicFoundry({ ...to, resource: null, apiKey: "dummy" }),
};

function moveTo(route, cloud: Cloud, model: string) {
  const { fetch } = route.sim;
  const client = CLIENTS[cloud]({
    baseURL: "http://127.0.0.1",
    fetch,
    dangerouslyAllowBrowser: true,
  });
  route.sim.configure({ cloud });
  route.deploy({ client, model });
  return route;
}

const ask = async (route) =>
  eventsOf(await route.post({ messages: [{ role: "user", content: "q1" }] }));
const toolOptions = { tools: ["on", "off"].map(browserTool), activeTools: ["on"] };

describe.each<[Cloud, string, string]>([
  ["bedrock", "anthropic.claude-opus-5-5", "anthropic.claude-haiku-4-5"],
  [
    "bedrock-legacy",
    "us.anthropic.claude-opus-5-5-v1",
    "us.anthropic.claude-haiku-4-5-20251001-v1:0",
  ],
  ["vertex", "claude-opus-5-5", "claude-haiku-4-5@20251001"],
  ["foundry", "claude-opus-5-5", "claude-haiku-4-5"],
])("%s", (cloud, opus, haiku) => {
  test("chats through a swap, with its cache, tool changes and thinking", async () => {
    const route = moveTo(createRoute(toolOptions), cloud, opus);
    const { chat, turns } = mountChat(route);
    await chat.sendMessage(words(1000));
    await turns(2);
    expect(route.usage[1].usage.cacheReadTokens).toBeGreaterThan(1000);
    await chat.compact({ keepTurns: 1 });
    await turns(3);
    expect(route.sent().slice(0, 4)).toEqual(["[compaction]", "q2", "a2", "q3"]);
    expect(route.faults()).toEqual([]);
  });

  test("takes over a chat whose summary recorded tool changes", async () => {
    const route = createRoute({ ...toolOptions, thinkingMismatch: "drop_block" });
    const { chat, turns, shown } = mountChat(route);
    await turns(1);
    await chat.compact({ keepTurns: 0 });
    moveTo(route, cloud, opus);
    await turns(2);
    expect(shown().at(-1)).toBe("a2");
    expect(JSON.stringify(route.replies().at(-1).body.messages)).toContain("tool_removal");
  });

  test("knows an older model by its id", async () => {
    const events = await ask(moveTo(createRoute(), cloud, haiku));
    expect([events[0].route.window, events.at(-1).type]).toEqual([200_000, "end"]);
  });

  test.each([
    [400, "prompt is too long: 9 tokens > 8 maximum", "context-overflow"],
    [400, "Input is too long for requested model.", "context-overflow"],
    [400, "The provided model identifier is invalid.", "misconfigured"],
    [403, "No.", "api-account"],
    [404, "No.", "misconfigured"],
    [429, "No.", "rate-limited"],
    [529, "No.", "overloaded"],
  ])("reads a %i, %j", async (status, message, code) => {
    const route = moveTo(createRoute(), cloud, opus);
    route.sim.reply(failure(status, { message }));
    expect((await ask(route)).at(-1).error.code).toBe(code);
  });
});

test("legacy Bedrock has a lower body limit, and its own names for errors in a stream", async () => {
  const route = moveTo(createRoute(), "bedrock-legacy", "anthropic.claude-opus-5-5");
  route.sim.reply({ fail: { at: 1, with: "error", type: "throttlingException" } });
  const events = await ask(route);
  expect([events[0].route.maxBytes, events.at(-1).error.code]).toEqual([
    20_000_000,
    "rate-limited",
  ]);
});
