// Measures recall through its real tool: `pnpm --filter bench recall path/to/conversations.json`.
// The file is `[{ messages: [{ role, content }], questions: [{ question, evidence: [index] }] }]`.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { markdownTable } from "markdown-table";
import { mean, quantile } from "simple-statistics";
import { type Mode, MODES, summarizedChat } from "./recall-chat.ts";

interface Conversation {
  messages: { role: "user" | "assistant"; content: string }[];
  questions: { question: string; evidence: number[] }[];
}

const SIZES = [5000, 50_000];
const TIMED_QUESTIONS = 20;

/** For each question, the share of its evidence that stands whole in one result. */
async function evidenceFound(mode: Mode, { messages, questions }: Conversation): Promise<number[]> {
  await using summarized = await summarizedChat(mode, messages);
  const shares: number[] = [];
  for (const { question, evidence } of questions) {
    const { text } = await summarized.search(question);
    if (text.length > 8000) throw new Error(`A result has ${text.length} characters.`);
    shares.push(mean(evidence.map((at) => Number(text.includes(messages[at]!.content)))));
  }
  return shares;
}

async function qualityRow(mode: Mode, conversations: Conversation[]): Promise<string[]> {
  const found = await Array.fromAsync(conversations, (each) => evidenceFound(mode, each));
  const shares = [found.flat(), ...found].map((each) => `${(100 * mean(each)).toFixed(1)}%`);
  return [mode, String(found.flat().length), shares[0]!, shares.slice(1).join(", ")];
}

/** On the conversations laid end to end, and repeated until they reach this size. */
async function speedRow(
  mode: Mode,
  conversations: Conversation[],
  size: number,
): Promise<string[]> {
  const all = conversations.flatMap(({ messages }) => messages);
  const messages = Array.from({ length: size }, (_, at) => all[at % all.length]!);
  const questions = conversations.flatMap((conversation) => conversation.questions);
  const step = Math.ceil(questions.length / TIMED_QUESTIONS);
  const queries = questions.filter((_, at) => at % step === 0).map(({ question }) => question);

  await using summarized = await summarizedChat(mode, messages);
  const first = await summarized.search(queries[0]!);
  const warm = await Array.fromAsync(queries, async (query) => (await summarized.search(query)).ms);
  const times = [first.ms, first.blockedMs, ...quantile(warm, [0.5, 0.95])];
  return [mode, size.toLocaleString("en"), ...times.map((ms) => `${ms.toFixed(0)} ms`)];
}

const path = process.argv[2];
if (!path) throw new Error("Give the path of a JSON file of conversations and questions.");
// pnpm runs scripts in the package's folder, and says where it was called from.
const file = readFileSync(resolve(process.env.INIT_CWD ?? "", path), "utf8");
const conversations = JSON.parse(file) as Conversation[];

const quality = [["Recall runs", "Questions", "Evidence found", "By conversation"]];
for (const mode of MODES) quality.push(await qualityRow(mode, conversations));
console.log(`${markdownTable(quality)}\n`);

const speed = [
  ["Recall runs", "Messages", "First search", "Its longest block", "Warm, median", "Warm, p95"],
];
for (const size of SIZES) {
  for (const mode of MODES) speed.push(await speedRow(mode, conversations, size));
}
console.log(markdownTable(speed));
