import type { Said } from "./fixtures.ts";
import type { Reply } from "./replies.ts";
import type { Rig } from "./rig.ts";

export interface RouteClient {
  name: string;
  path: string;
  bodyOf: (messages: Said[]) => unknown;
  textOf: (response: string) => string;
}

export const OUR_ROUTE: RouteClient = {
  name: "compacting-chat",
  path: "/api/chat",
  bodyOf: (messages) => ({
    kind: "reply",
    chatId: "bench",
    messages: messages.map(({ role, text }) => ({ role, content: [{ type: "text", text }] })),
  }),
  textOf: (response) => joinDeltas(response, "delta", "text"),
};

export const AI_SDK_ROUTE: RouteClient = {
  name: "AI SDK, `streamText`",
  path: "/api/ai-sdk",
  bodyOf: (messages) => ({
    messages: messages.map(({ id, role, text }) => ({ id, role, parts: [{ type: "text", text }] })),
  }),
  textOf: (response) => joinDeltas(response, "text-delta", "delta"),
};

export const FLOOR_ROUTE: RouteClient = {
  name: "Anthropic's SDK alone",
  path: "/api/floor",
  bodyOf: (messages) => messages.at(-1)!.text,
  textOf: (response) => response,
};

/** The server's CPU time for one request, in milliseconds. */
export async function routeCpu(
  rig: Rig,
  { name, path, bodyOf, textOf }: RouteClient,
  messages: Said[],
  { script, expected }: Reply,
): Promise<number> {
  const body = JSON.stringify(bodyOf(messages));
  const headers = { "content-type": "application/json" };
  rig.model.reply(script);
  const before = await rig.serverStats();
  const response = await (await fetch(rig.url + path, { method: "POST", headers, body })).text();
  const after = await rig.serverStats();
  if (textOf(response) !== expected) throw new Error(`${name} sent: ${response.slice(-300)}`);
  return after.cpuMs - before.cpuMs;
}

function joinDeltas(response: string, type: string, field: string): string {
  return [...response.matchAll(/^data: (\{.*)$/gm)]
    .map(([, data]) => JSON.parse(data!) as Record<string, string>)
    .map((event) => (event.type === type ? event[field] : ""))
    .join("");
}
