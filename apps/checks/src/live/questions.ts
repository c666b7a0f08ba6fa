import assert from "node:assert/strict";
import type { Block, ChatStore, MessageInput } from "compacting-chat";
import type { Script } from "compacting-chat-simulator";
import type { ChatHandlerOptions } from "compacting-chat/server";
import type { ApiCall, TappedChat } from "../support/tapped-chat.ts";
import { withoutBlankText } from "../support/chat.ts";
import { until } from "../support/check.ts";
import { eventsIn } from "../support/sse.ts";

/** What a question works with. */
export interface Bench {
  newChat: (options?: Partial<ChatHandlerOptions>) => TappedChat;
  ask: (chat: ChatStore, n: number) => Promise<void>;
  /** On the simulator, sets the next reply. The live model needs no script. */
  script: (reply: Script) => void;
}

/** Resolves to the API's answer, in words. It throws if the chat could not go on. */
type Question = (bench: Bench) => Promise<string>;

const AGAIN = "so this run shows nothing. Run it again.";

/** What Anthropic's documentation leaves open. The simulator takes the harder reading of each. */
export const QUESTIONS: Record<string, Question> = {
  "Does kept thinking survive a summary whose own request dropped a block?": summaryAfterDrop,
  "May a kept reply cite a search result that was summarised?": keptCitation,
  "Is a turn accepted that was stopped inside a web search?": stopInsideSearch,
  "May a summary's range end on a stopped reply, in trailing whitespace?": rangeEndingOnStop,
};

async function summaryAfterDrop({ newChat, ask }: Bench): Promise<string> {
  const { chat, calls, holdSummaries, extendSystem } = newChat({ thinkingMismatch: "drop_block" });
  await ask(chat, 1);
  // A route that knew of the change would leave the old thinking out of the summary's request.
  extendSystem("Give prices in euros.");
  const release = holdSummaries();
  const swapped = chat.getState().compact({ keepTurns: 0 });
  // A reply that came first would report the drop, and the summary would go without that block.
  await until("the summary's request", () => calls.some(({ body }) => body.compaction));
  await ask(chat, 2);
  release();
  await swapped;
  await ask(chat, 3);

  const summary = calls.find(({ body }) => body.compaction)!;
  assert((await dropsIn(summary)) > 0, `The summary request dropped nothing, ${AGAIN}`);
  const last = calls.at(-1)!;
  const types = blocksIn(last).map(({ type }) => type);
  if (types[0] !== "compaction") return "Not asked: the chat set that summary aside.";
  assert(types.includes("thinking"), `The kept turn holds no thinking, ${AGAIN}`);
  return (await dropsIn(last)) === 0 ? "Yes." : "No: it was dropped.";
}

async function keptCitation({ newChat, script }: Bench): Promise<string> {
  const { chat, calls } = newChat({ system: "Answer from the sources, and cite them." });
  const source = "https://example.com/crates";
  const content = [{ type: "text" as const, text: "Crate 7 holds leeks. Crate 8 holds figs." }];
  const result: Block = {
    type: "search_result",
    source,
    title: "Crates",
    content,
    citations: { enabled: true },
  };
  await say(chat, { content: [result], text: "What is in crate 7?" });
  const citations = [{ type: "search_result_location", source, search_result_index: 0 }];
  script({ content: [{ type: "text", text: "Figs.", citations }] });
  await say(chat, { text: "And in crate 8?" });
  const reply = chat.getState().messages.at(-1)!.content;
  const cites = reply.some((block) => block.type === "text" && block.citations?.length);
  assert(cites, `The kept reply cites nothing, ${AGAIN}`);

  await compact(chat, 1);
  await say(chat, { text: "Which of the two is a fruit?" });
  const call = calls.at(-1)!;
  assert.equal(blocksIn(call)[0]?.type, "compaction", `No summary was sent, ${AGAIN}`);

  // The chat sends such a reply without its citations, so they are put back here.
  const { messages } = call.body;
  const index = messages.findLastIndex(({ role }) => role === "assistant");
  const response = await call.repeatWith(
    messages.with(index, { role: "assistant", content: withoutBlankText(reply) }),
  );
  const answer = await response.text();
  assert(response.ok || response.status === 400, `The request failed, ${AGAIN}`);
  return response.ok ? "Yes." : `No: ${answer}`;
}

async function stopInsideSearch({ newChat, script }: Bench): Promise<string> {
  const { chat, calls } = newChat({
    system: "Search the web when you are asked to.",
    tools: [{ type: "web_search_20260209", name: "web_search" }],
  });
  const caller = { type: "code_execution_20260120", tool_id: "code" };
  script({
    content: [
      { type: "server_tool_use", id: "code", name: "code_execution", input: {} },
      { type: "server_tool_use", name: "web_search", input: {}, caller },
    ],
    hold: ({ type }) => type === "message_delta",
  });
  const isInner = (block: Block): boolean => "caller" in block && "tool_id" in (block.caller ?? {});
  await stopWhen(chat, "Search for this week's price of leeks in Paris.", (content) =>
    content.some(isInner),
  );
  await say(chat, { text: "Never mind. Say OK." });
  return refusalsIn(calls);
}

async function rangeEndingOnStop({ newChat, script }: Bench): Promise<string> {
  const { chat, calls } = newChat();
  script({ content: ["1, 2, 3"], hold: ({ type }) => type === "content_block_stop" });
  const textOf = (content: Block[]): string =>
    content.find((block) => block.type === "text")?.text ?? "";
  await stopWhen(chat, "Count from 1 to 500.", (content) => textOf(content).trim() !== "");
  // A stream seldom breaks after a space, so one is put there.
  const { id, content } = chat.getState().messages.at(-1)!;
  await chat.getState().edit(id, `${textOf(content)}, `);
  await chat.getState().compact({ keepTurns: 0 });

  const summary = calls.find(({ body }) => body.compaction)!;
  assert([200, 400].includes(summary.status), `The summary request failed, ${AGAIN}`);
  const ending = blocksIn(summary).at(-1);
  assert(
    ending?.type === "text" && ending.text.endsWith(" "),
    "The range does not end in a space.",
  );
  await say(chat, { text: "Say OK." });
  return refusalsIn(calls);
}

async function say(chat: ChatStore, message: MessageInput): Promise<void> {
  await chat.getState().sendMessage(message);
  assert.ifError(chat.getState().error);
}

async function compact(chat: ChatStore, keepTurns: number): Promise<void> {
  await chat.getState().compact({ keepTurns });
  assert.ifError(chat.getState().compaction.error);
}

async function stopWhen(
  chat: ChatStore,
  text: string,
  test: (content: Block[]) => boolean,
): Promise<void> {
  const unsubscribe = chat.subscribe(({ messages, stop }) => {
    const reply = messages.at(-1);
    if (reply?.isStreaming && test(reply.content)) queueMicrotask(stop);
  });
  await chat.getState().sendMessage(text);
  unsubscribe();
  const stopReason = chat.getState().messages.at(-1)?.stopReason;
  assert.equal(stopReason, "stopped", `The reply was not stopped at that point, ${AGAIN}`);
}

async function refusalsIn(calls: ApiCall[]): Promise<string> {
  const refused = calls.find(({ status }) => status === 400);
  return refused ? `No, and the chat went on: ${await refused.response}` : "Yes.";
}

function blocksIn({ body }: ApiCall): Block[] {
  return body.messages.flatMap(({ content }) => content);
}

async function dropsIn({ response }: ApiCall): Promise<number> {
  const start = eventsIn(await response).find((event) => event.type === "message_start");
  return start?.message.input_transformations?.length ?? 0;
}
