import { createChat } from "compacting-chat/core";
import { vi } from "vitest";
import { browserTool, createRoute } from "../route.ts";
import { drain, liveView } from "../store.ts";
// Loaded ahead, since the chat would fetch it on first use, in real time.
import "../../../src/chat/recall.ts";
import { createDisk } from "./disk.ts";
import { REPLIES, SUMMARIES } from "./scripts.ts";

export const tagsIn = (value): string[] => JSON.stringify(value).match(/<[qa]\d+>/g) ?? [];
export const spokenTags = (messages) =>
  tagsIn(messages.map(({ content }) => content.filter(({ type }) => type !== "tool_result")));

/** A search in the browser takes a few turns of the event loop, unless another device runs it. */
function isLookingBack({ chat }) {
  const { content = [], toolCalls } = chat.messages.at(-1) ?? {};
  const search = content.find(({ name }) => name === "search_chat");
  return search && toolCalls[search.id].status === "running";
}

let pagesOpened = 0;

/** One chat on up to two devices, its route, and a network where nothing arrives until it is told to. */
export async function createWorld(script) {
  const { replies, summaries, hasOperator, recordToolChanges, keepTurns } = script;
  const counts = { replies: 0, summaries: 0, questions: 0 };
  const run = (_, { toolUse }) => (world.toolRuns.push(toolUse.id), "done");
  const route = createRoute(
    {
      system: ({ setup = "cook" }) => `You are a ${setup}, version ${world.release}.`,
      thinkingMismatch: "drop_block",
      tools: [
        { type: "web_search_20250305", name: "web_search" },
        ...["look", "spare"].map(browserTool),
        ...["save", "order"].map((name) => ({ ...browserTool(name), run })),
      ],
      needsApproval: ["order"],
      recall: true,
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
      const summary = SUMMARIES[summaries[counts.summaries++ % summaries.length]];
      return { text: `Covers ${spokenTags(body.messages).join("")}`, ...summary };
    }
    const name = replies[counts.replies++ % replies.length];
    const tag = `<a${counts.replies}>`;
    if (name === "refusal") world.refused.add(tag);
    const reply = REPLIES[name](tag);
    const last = body.messages.findLast(({ role }) => role === "assistant")?.content ?? [];
    const open = last.find(({ type }) => type === "server_tool_use");
    const result = { type: "web_search_tool_result", tool_use_id: open?.id, content: [] };
    return open && reply.content ? { ...reply, content: [result, ...reply.content] } : reply;
  }

  const world = {
    route,
    counts,
    disk: createDisk(),
    mode: 1,
    /** Goes up with each new system prompt, and with each restart of the route. */
    release: 1,
    restarts: 0,
    now: 0,
    pages: [] as any[],
    /** The page that the person is looking at. */
    page: undefined as any,
    /** Responses on their way to a page. */
    wires: [] as any[],
    /** Browser tools that are running. */
    tools: [] as any[],
    toolRuns: [] as string[],
    /** Each request that reached the API, with its run and what its page showed as it asked. */
    calls: [] as any[],
    refused: new Set<string>(),
    /** The next request that starts a run is posted twice, as a browser does after a reset. */
    postsTwice: false,
    openPage,
    closePage,
    settle,
  };

  const kinds = new Map();
  let inRoute = 0;
  let lastPost: Promise<unknown> = Promise.resolve();

  /** One request at a time, so that each API call can be put down to its post. */
  function post(page, url, init) {
    const { kind, runId } = JSON.parse(init.body);
    const transcript = page.transcripts.get(runId) ?? [];
    inRoute++;
    const posted = lastPost.then(async () => {
      const before = route.sim.requests.length;
      const response = await route.fetch(url, { ...init, signal: undefined });
      const text = await response.text();
      const { release, restarts } = world;
      for (const request of route.sim.requests.slice(before)) {
        // Posted again to a route that has restarted, one id gives two devices two replies.
        const isRepeat = world.calls.some((call) => call.runId === runId);
        world.disk.hasDiverged ||= isRepeat && world.pages.length > 1;
        world.calls.push({ kind, runId, request, page, transcript, release, restarts });
      }
      return { response, text };
    });
    lastPost = posted.finally(() => inRoute--);
    return posted;
  }

  async function fetch(page, url, init) {
    if (page.isClosed) return new Promise<Response>(() => {});
    const { kind, runId } = JSON.parse(init.body);
    const startsRun = kind !== "rejoin" && kind !== "cancel";
    if (startsRun) kinds.set(runId, kind);
    if (startsRun && world.postsTwice) void post(page, url, init);
    world.postsTwice &&= !startsRun;
    const { response, text } = await post(page, url, init);
    if (!response.ok || !text) return new Response(text || null, response);

    const frames = text.split(/(?<=\n\n)/);
    const body = new ReadableStream({
      start(stream) {
        const wire = {
          page,
          isSummary: kinds.get(runId) === "summary",
          deliver(count) {
            stream.enqueue(new TextEncoder().encode(frames.splice(0, count).join("")));
            if (frames.length === 0) wire.cut();
          },
          cut: () => (forget(), stream.close()),
        };
        const forget = () => (world.wires = world.wires.filter((other) => other !== wire));
        if (!init.signal.aborted && !page.isClosed) world.wires.push(wire);
        init.signal.addEventListener("abort", forget);
      },
    });
    return new Response(body, response);
  }

  function openPage() {
    const page: any = {
      name: `device-${pagesOpened++}`,
      clock: () => world.now,
      transcripts: new Map(),
    };
    page.store = createChat({
      id: "chat",
      storage: world.disk.storageFor(page),
      compaction: { atTokens: 1200, keepTurns },
      maxSteps: 4,
      body: () => ({ mode: world.mode }),
      fetch: (url, init) => fetch(page, url, init),
      onEvent(event) {
        if (event.type === "reply-started")
          page.transcripts.set(event.messageId, page.chat.messages);
      },
      tools: {
        look: (_, { signal }) =>
          new Promise((finish) => {
            const tool = { page, finish };
            world.tools.push(tool);
            signal.addEventListener("abort", () => {
              world.tools = world.tools.filter((other) => other !== tool);
            });
          }),
      },
    });
    page.chat = liveView(page.store);
    world.pages.push(page);
    return (world.page = page);
  }

  /** Nothing that it does from now on reaches the route or storage. */
  function closePage(page) {
    page.isClosed = true;
    page.store.close();
    void page.chat.clear();
    world.pages = world.pages.filter((other) => other !== page);
    world.wires = world.wires.filter((wire) => wire.page !== page);
  }

  /** Runs everything that can run without the test in this much time. */
  async function settle(ms = 60) {
    for (let left = ms; left > 0 || inRoute > 0; left -= 1000) {
      let turns = 0;
      do await drain();
      while (inRoute > 0 || (world.pages.some(isLookingBack) && turns++ < 200));
      const tick = Math.max(60, Math.min(left, 1000));
      vi.advanceTimersByTime(tick);
      world.now += tick;
      await drain();
    }
  }

  await openPage().chat.flush();
  await settle();
  return world;
}
