import Anthropic from "@anthropic-ai/sdk";
import { type Chat, createChat, type InitialMessage } from "compacting-chat/core";
import { createSimulator } from "compacting-chat-simulator";
import { createChatHandler } from "compacting-chat/server";
import { sqliteDatabase } from "compacting-chat/sqlite";
import { serverStorage } from "compacting-chat/storage";

export const MODES = ["In the browser", "In the route"] as const;
export type Mode = (typeof MODES)[number];

export interface Search {
  /** The tool's result, as the API received it. */
  text: string;
  /** CPU time from the start of the call until the chat has its result. */
  ms: number;
  /** The most of it that passed without a turn of the event loop. */
  blockedMs: number;
}

export interface SummarizedChat extends AsyncDisposable {
  chat: Chat;
  /** Has the simulated model call `search_chat`. */
  search: (query: string) => Promise<Search>;
}

/** The real chat, route and tools on the simulator, with a summary in place of all these messages. */
export async function summarizedChat(
  mode: Mode,
  messages: InitialMessage[],
): Promise<SummarizedChat> {
  const sim = createSimulator({ keepRequests: 1 });
  const database = mode === "In the route" ? sqliteDatabase(":memory:") : undefined;
  const handle = createChatHandler({
    client: new Anthropic({ apiKey: "dummy", baseURL: "http://127.0.0.1", fetch: sim.fetch }),
    model: "claude-opus-5-5",
    secret: "a secret for a benchmark, and nothing else",
    authorize: () => ({ id: "reader" }),
    recall: true,
    database,
  });
  const fetch = (_: unknown, init?: RequestInit): Promise<Response> =>
    handle(new Request("http://localhost/api/chat", init));
  const chat = createChat({
    id: crypto.randomUUID(),
    fetch,
    storage: database && serverStorage({ fetch }),
    // The last turn is not the data's, so that the summary covers every message that is.
    initialMessages: [
      ...messages,
      { role: "user", content: "?" },
      { role: "assistant", content: "." },
    ],
    compaction: { auto: false },
  });
  await chat.getState().flush();
  await chat.getState().compact({ keepTurns: 0 });
  if (chat.getState().compaction.throughId !== chat.getState().messageIds.at(-1)) {
    throw new Error("The chat was not summarized.", { cause: chat.getState().compaction.error });
  }
  await chat.getState().sendMessage({ id: "question", text: "Look it up." });

  async function search(query: string): Promise<Search> {
    const id = `toolu_${crypto.randomUUID().replaceAll("-", "")}`;
    sim.reply({ content: [{ type: "tool_use", id, name: "search_chat", input: { query } }] });
    const answer = sim.reply("Found.");
    const timing = timeCall(chat, id);
    // Each search is a branch of its own, so that the prompt does not grow.
    await chat.getState().edit("question", query);
    if (chat.getState().error) throw chat.getState().error;
    const [result] = (await answer.request).body.messages.at(-1)!.content as { content: string }[];
    return { text: result!.content, ...(await timing) };
  }

  return {
    chat,
    search,
    async [Symbol.asyncDispose]() {
      await chat.getState().flush();
      chat.close();
    },
  };
}

/** CPU time of the main thread, which other work on the machine hardly changes. */
function cpuMs(): number {
  const { user, system } = process.threadCpuUsage();
  return (user + system) / 1000;
}

function timeCall(chat: Chat, id: string): Promise<Omit<Search, "text">> {
  let start: number | undefined;
  let [lastTick, blockedMs] = [0, 0];
  let ticker: NodeJS.Timeout;
  function tick(): void {
    blockedMs = Math.max(blockedMs, cpuMs() - lastTick);
    lastTick = cpuMs();
  }
  return new Promise((resolve) => {
    const unsubscribe = chat.subscribe(({ messages }) => {
      const status = messages.at(-1)?.toolCalls?.[id]?.status;
      if (status === "running" && start === undefined) {
        start = lastTick = cpuMs();
        ticker = setInterval(tick, 1);
      }
      if (status !== "done") return;
      tick();
      clearInterval(ticker);
      unsubscribe();
      resolve({ ms: cpuMs() - start!, blockedMs });
    });
  });
}
