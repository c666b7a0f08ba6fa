import { createChat } from "compacting-chat/core";
import { vi } from "vitest";
import { browserTool, createRoute } from "../route.ts";
import { drain, liveView } from "../store.ts";
// Loaded ahead, since the chat would fetch them on first use, in real time.
import "../../../src/chat/compaction/run-job.ts";
import "../../../src/chat/recall.ts";
import "../../../src/conversation/blame.ts";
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

/** Where the chat is stored, and what lies between a page and the API. */
interface Backend {
  disk: any;
  fetch: (page, url, init) => Promise<Response>;
  /** Whether work is under way that needs real time. */
  isWorking: () => boolean;
  /** The responses that a page can lose. */
  connections: () => any[];
  restart: (n: number) => unknown;
  /** Whether this page has a reason to wait that is not on its own wires. */
  holdsUp?: (page) => boolean;
  /** Whether a run may still be waiting for an instance that died. */
  hasDeadRun?: () => boolean;
  onPageClosed?: (page) => void;
  onSettled?: () => Promise<void>;
  close?: () => Promise<void>;
}

let pagesOpened = 0;

/** One chat on up to two devices, its route, and a network where nothing arrives until it is told to. */
export async function createWorld(script, createBackend: (world, routeOptions) => Backend) {
  const { replies, summaries, hasOperator, recordToolChanges, keepTurns } = script;
  const counts = { replies: 0, summaries: 0, questions: 0 };
  const run = (_, { toolUse }) => (world.toolRuns.push(toolUse.id), "done");
  const routeOptions = {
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
  };
  const route = createRoute(routeOptions, { contextWindow: 3000, recordToolChanges, respond });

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
    hasTwoReplies: false,
    openPage,
    closePage,
    settle,
  };

  const backend = createBackend(world, routeOptions);

  function openPage() {
    const page: any = {
      name: `device-${pagesOpened++}`,
      clock: () => world.now,
      transcripts: new Map(),
    };
    page.store = createChat({
      id: "chat",
      storage: backend.disk.storageFor(page),
      compaction: { atTokens: 1200, keepTurns },
      maxSteps: 4,
      body: () => ({ mode: world.mode }),
      fetch: (url, init) => backend.fetch(page, url, init),
      onEvent(event) {
        if (event.type !== "reply-started") return;
        const { messages, hasOlder } = page.chat;
        page.transcripts.set(event.messageId, Object.assign([...messages], { hasOlder }));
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
    backend.onPageClosed?.(page);
    page.store.close();
    void page.chat.clear();
    world.pages = world.pages.filter((other) => other !== page);
    world.wires = world.wires.filter((wire) => wire.page !== page);
  }

  /** Runs everything that can run without the test in this much time. */
  async function settle(ms = 60) {
    for (let left = ms; left > 0 || backend.isWorking(); left -= 1000) {
      let turns = 0;
      do await drain();
      while (backend.isWorking() || (world.pages.some(isLookingBack) && turns++ < 200));
      const tick = Math.max(60, Math.min(left, 1000));
      vi.advanceTimersByTime(tick);
      world.now += tick;
      await drain();
    }
    await backend.onSettled?.();
  }

  const whole = Object.assign(world, { backend, disk: backend.disk });
  await openPage().chat.flush();
  await settle();
  return whole;
}
