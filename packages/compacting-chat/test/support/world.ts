import { expect, vi } from "vitest";
import { drain, memoryStorage, mountChat } from "./chat.tsx";
import { browserTool, call, createRoute, failure, thinking, words } from "./route.ts";

const tagsIn = (value) => JSON.stringify(value).match(/<[qa]\d+>/g) ?? [];

/** What the model does next. A reply is tagged, so that it can be traced into summaries. */
export const REPLIES = {
  text: (tag) => ({ content: [thinking("Hm"), tag] }),
  long: (tag) => ({ content: [{ type: "redacted_thinking" }, thinking(), tag + words(500)] }),
  plain: (tag) => ({ content: [tag] }),
  empty: () => ({ content: [] }),
  thinkingOnly: () => ({ content: [thinking("Hm")], stopReason: "max_tokens" }),
  browserCall: () => ({ content: [thinking(), call("look")] }),
  calls: (tag) => ({ content: [thinking(), tag, call("look"), call("save"), call("order")] }),
  approval: (tag) => ({ content: [thinking(), tag, call("order")] }),
  cutOffCall: (tag) => ({ content: [thinking(), tag, call("save")], stopReason: "max_tokens" }),
  pause: (tag) => ({ content: [thinking(), tag, search(tag)], stopReason: "pause_turn" }),
  searchAndCall: (tag) => ({ content: [thinking(), search(tag), thinking(), call("look")] }),
  refusal: (tag) => ({ content: [tag], stopReason: "refusal" }),
  windowFull: (tag) => ({ content: [tag], stopReason: "model_context_window_exceeded" }),
  overloaded: () => failure(529),
  forbidden: () => failure(403),
  breaks: (tag) => ({ content: [thinking(), tag, "more"], fail: { at: 8, with: "error" } }),
};

export const SUMMARIES = {
  good: {},
  overloaded: failure(529),
  refusal: { stopReason: "refusal" },
  maxTokens: { stopReason: "max_tokens" },
  windowFull: { stopReason: "model_context_window_exceeded" },
};

function search(tag) {
  const id = `srvtoolu_${tag.slice(1, -1)}`;
  return { type: "server_tool_use", id, name: "web_search", input: { query: "leek" } };
}

/** A chat, its route and a network on which nothing arrives until the test delivers it. */
export async function createWorld({
  replies,
  summaries,
  hasOperator,
  recordToolChanges,
  keepTurns,
}) {
  const runs: string[] = [];
  const run = (_, { toolUse }) => (runs.push(toolUse.id), "done");
  const counts = { replies: 0, summaries: 0, questions: 0 };
  const route = createRoute(
    {
      system: ({ setup = "cook" }) => `You are a ${setup}.`,
      tools: [
        { type: "web_search_20250305", name: "web_search" },
        ...["look", "spare"].map(browserTool),
        ...["save", "order"].map((name) => ({ ...browserTool(name), run })),
      ],
      needsApproval: ["order"],
      params: { thinking: { type: "adaptive", display: "summarized" } },
      ...(hasOperator && {
        instructions: ({ body }) => (body.mode > 0 ? `Mode ${body.mode}.` : undefined),
        activeTools: ({ body }) =>
          body.mode === 2 ? ["web_search", "look", "save", "order"] : undefined,
      }),
    },
    { contextWindow: 3000, recordToolChanges, respond },
  );

  function respond({ kind, body }) {
    if (kind === "summary") {
      const script = SUMMARIES[summaries[counts.summaries++ % summaries.length]];
      return { text: `Covers ${tagsIn(body.messages).join("")}`, ...script };
    }
    const script = REPLIES[replies[counts.replies++ % replies.length]](`<a${counts.replies}>`);
    const last = body.messages.findLast(({ role }) => role === "assistant")?.content ?? [];
    const open = last.find(({ type }) => type === "server_tool_use");
    const result = { type: "web_search_tool_result", tool_use_id: open?.id, content: [] };
    return open && script.content ? { ...script, content: [result, ...script.content] } : script;
  }

  const world = {
    route,
    runs,
    counts,
    mode: 1,
    storage: memoryStorage(),
    tab: undefined as any,
    /** Responses on their way to the browser. */
    wires: [] as any[],
    /** Browser tools that are running. */
    tools: [] as any[],
    /** For each reply request: the transcript at that moment, and what the API got. */
    audits: [] as any[],
    inRoute: 0,
    open,
    settle,
  };

  const kinds = new Map();

  async function fetch(url, init) {
    const { runId, ...posted } = JSON.parse(init.body);
    const kind = posted.kind === "rejoin" ? kinds.get(runId) : posted.kind;
    if (kind !== "cancel") kinds.set(runId, kind);
    if (kind === "cancel") return route.fetch(url, init);
    const transcript = world.tab.chat.messages;
    const before = route.replies().length;
    world.inRoute++;
    const response = await route.fetch(url, { ...init, signal: undefined });
    const text = await response.text().finally(() => world.inRoute--);
    if (!response.ok) return new Response(text, response);
    if (route.replies()[before] && posted.kind === "reply")
      world.audits.push({ transcript, request: route.replies()[before] });

    const frames = text.split(/(?<=\n\n)/);
    const body = new ReadableStream({
      start(stream) {
        const wire = {
          kind,
          deliver(count) {
            stream.enqueue(new TextEncoder().encode(frames.splice(0, count).join("")));
            if (frames.length === 0) wire.cut();
          },
          cut: () => (forget(), stream.close()),
        };
        const forget = () => (world.wires = world.wires.filter((other) => other !== wire));
        if (!init.signal.aborted) world.wires.push(wire);
        init.signal.addEventListener("abort", forget);
      },
    });
    return new Response(body, response);
  }

  /** Loads the page, or loads it again. */
  async function open() {
    const old = world.tab;
    world.storage = world.storage.afterReload();
    world.wires = [];
    world.tools = [];
    const tab = mountChat(route, {
      id: "chat",
      storage: { ...world.storage, isLocal: true },
      compaction: { atTokens: 1200, keepTurns },
      maxSteps: 4,
      body: () => ({ mode: world.mode }),
      fetch: (url, init) => (world.tab === tab ? fetch(url, init) : new Promise(() => {})),
      tools: {
        look: (_, { signal }) =>
          new Promise((finish) => {
            world.tools.push(finish);
            signal.addEventListener("abort", () => (world.tools = []));
          }),
      },
    });
    world.tab = tab;
    await old?.chat.clear();
    old?.hook.unmount();
    await settle();
  }

  /** Runs everything that can run without the test. */
  async function settle() {
    do {
      do await drain();
      while (world.inRoute > 0);
      vi.advanceTimersByTime(60);
      await drain();
    } while (world.inRoute > 0);
  }

  await open();
  return world;
}

/** Each message on the branch is covered by the summary or sent, once and in order, or is marked. */
export function expectEachMessageOnce({ transcript, request }) {
  const isOut = ({ leftOut }) => leftOut && leftOut.reason !== "damaged-thinking";
  const excused = tagsIn(transcript.filter(isOut).map(({ content }) => content));
  const shown = tagsIn(
    transcript.filter(({ isStreaming }) => !isStreaming).map(({ content }) => content),
  );
  const counted = (tags) => tags.filter((tag) => !excused.includes(tag));
  expect(counted(tagsIn(request.body.messages))).toEqual(counted(shown));
}
