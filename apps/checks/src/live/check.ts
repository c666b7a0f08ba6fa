import assert from "node:assert/strict";
import { randomInt } from "node:crypto";
import { parseArgs } from "node:util";
import type { ChatStore } from "compacting-chat";
import { createSimulator } from "compacting-chat-simulator";
import type { ChatHandlerOptions, UsageReport } from "compacting-chat/server";
import { check, note } from "../support/check.ts";
import { eventsIn } from "../support/sse.ts";
import { type ApiCall, type TappedChat, tappedChat } from "../support/tapped-chat.ts";
import { QUESTIONS } from "./questions.ts";

const { values } = parseArgs({
  options: {
    model: { type: "string", default: "claude-opus-5-5" },
    simulator: { type: "boolean", default: false },
  },
});
const sim = values.simulator ? createSimulator() : undefined;
const client = sim ? { apiKey: "dummy", baseURL: "http://127.0.0.1", fetch: sim.fetch } : {};
console.log(`${values.model}, on ${values.simulator ? "the simulator" : "the live API"}`);

// Long enough for the cache, and asked about in ways that make a model think.
const PRICES = Array.from({ length: 150 }, (_, n) => `Crate ${n} costs ${(n * 7919) % 997} cents.`);
const question = (n: number): string =>
  `Which of crates ${n * 20} to ${n * 20 + 19} cost a prime number of cents, and what is their sum?`;
const usage: UsageReport[] = [];

function newChat(options?: Partial<ChatHandlerOptions>): TappedChat {
  return tappedChat(client, {
    model: values.model,
    system: "You answer questions about a price list. Work each one out, then answer in one line.",
    params: { output_config: { effort: "high" } },
    thinkingMismatch: "error",
    onUsage: (report) => usage.push(report),
    onError: ({ message }) => note(`The route reported: ${message}`),
    ...options,
  });
}

async function ask(chat: ChatStore, n: number): Promise<void> {
  await chat
    .getState()
    .sendMessage(n === 1 ? `${PRICES.join("\n")}\n\n${question(n)}` : question(n));
  assert.ifError(chat.getState().error);
}

/** The last request carried a summary and the thinking of the kept turn, and the API took both. */
async function assertThinkingKept(chat: ChatStore, calls: ApiCall[]): Promise<void> {
  assert.ifError(chat.getState().compaction.error);
  const { body, response } = calls.at(-1)!;
  const types = body.messages.flatMap(({ content }) => content.map(({ type }) => type));
  assert.equal(types[0], "compaction");
  const kept = types.filter((type) => type.endsWith("thinking")).length;
  assert(kept > 0, "The kept turn holds no thinking, so this run shows nothing. Run it again.");
  const start = eventsIn(await response).find((event) => event.type === "message_start");
  assert.deepEqual(start?.message.input_transformations, []);
  note(`thinking blocks kept: ${kept}; input_transformations: none`);
}

await check("a kept turn's thinking is valid after a swap", 600, async () => {
  const { chat, calls } = newChat();
  await ask(chat, 1);
  await ask(chat, 2);
  await chat.getState().compact({ keepTurns: 1 });
  await ask(chat, 3);
  await assertThinkingKept(chat, calls);
});

await check("so is that of a turn made while the summary was written", 600, async () => {
  const { chat, calls, holdSummaries } = newChat();
  await ask(chat, 1);
  const release = holdSummaries();
  const swapped = chat.getState().compact({ keepTurns: 0 });
  await ask(chat, 2);
  assert.equal(chat.getState().compaction.status, "running");
  release();
  await swapped;
  await ask(chat, 3);
  await assertThinkingKept(chat, calls);
});

await check("recall finds a detail that the summary was told to omit", 600, async () => {
  const code = `QX-${randomInt(10_000, 100_000)}`;
  const instructions = "Summarize this conversation. Leave out every code and every number.";
  const { chat, calls } = newChat({ recall: true, summary: { instructions, reveal: true } });
  await chat.getState().sendMessage(`The delivery code for crate 7 is ${code}.`);
  await ask(chat, 1);
  sim?.summary("They talked about crates.");
  await chat.getState().compact({ keepTurns: 0 });
  const { summary, error } = chat.getState().compaction;
  assert.ifError(error);
  assert(summary && !summary.includes(code), "The summary kept the code. Run it again.");

  const input = { query: "delivery code" };
  sim?.reply({ content: [{ type: "tool_use", name: "search_chat", input }] });
  sim?.reply(`It is ${code}.`);
  await chat.getState().sendMessage("What is the delivery code for crate 7?");
  assert.ifError(chat.getState().error);
  assert(JSON.stringify(calls.at(-1)!.body).includes(code), "No search found the code.");
  assert(
    JSON.stringify(chat.getState().messages.at(-1)!.content).includes(code),
    "The answer lacks the code.",
  );
});

const answers: string[] = [];
for (const [asked, findOut] of Object.entries(QUESTIONS)) {
  await check(asked, 600, async () => {
    const answer = await findOut({ newChat, ask, script: (reply) => sim?.reply(reply) });
    answers.push(`${asked} ${answer}`);
  });
}

for (const answer of answers) console.log(answer);
for (const report of usage.filter(({ kind }) => kind === "summary")) {
  const { inputTokens, cacheReadTokens, cacheWriteTokens } = report.usage;
  const prompt = inputTokens + cacheReadTokens + cacheWriteTokens;
  const verdict = cacheReadTokens > 0 ? "read" : "did not read";
  console.log(`A summary request ${verdict} the cache: ${cacheReadTokens} of ${prompt} tokens.`);
}
