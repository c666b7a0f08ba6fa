// Measures the search behind recall: `pnpm --filter bench recall path/to/conversations.json`.
// The file is `[{ messages: [{ role, content }], questions: [{ question, evidence: [index] }] }]`.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { monitorEventLoopDelay } from "node:perf_hooks";
import { setTimeout as sleep } from "node:timers/promises";
import { markdownTable } from "markdown-table";
import { mean, quantile } from "simple-statistics";
import {
  createSearchIndex,
  type SearchDocument,
} from "../../../packages/compacting-chat/src/conversation/search/search-index.ts";

interface Message {
  role: string;
  content: string;
}

interface Conversation {
  messages: Message[];
  questions: { question: string; evidence: number[] }[];
}

const SIZES = [5000, 50_000];
const TIMED_QUESTIONS = 100;

function documentsOf(messages: Message[]): SearchDocument[] {
  return messages.map(({ role, content: text }, index) => {
    return { id: `m${index}`, number: index + 1, role, text };
  });
}

/** For each question, the share of its evidence that stands whole in one result. */
async function evidenceFound({ messages, questions }: Conversation): Promise<number[]> {
  const index = createSearchIndex();
  const documents = documentsOf(messages);
  const shares: number[] = [];
  for (const { question, evidence } of questions) {
    const { text } = await index.search(question, documents);
    shares.push(mean(evidence.map((at) => Number(text.includes(messages[at]!.content)))));
  }
  return shares;
}

async function timeOf(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** On the conversations laid end to end, and repeated until they reach this size. */
async function speedRow(conversations: Conversation[], size: number): Promise<string[]> {
  const all = conversations.flatMap(({ messages }) => messages);
  const documents = documentsOf(Array.from({ length: size }, (_, at) => all[at % all.length]!));
  const questions = conversations.flatMap((conversation) => conversation.questions);
  const step = Math.ceil(questions.length / TIMED_QUESTIONS);
  const queries = questions.filter((_, at) => at % step === 0).map(({ question }) => question);

  const index = createSearchIndex();
  const delay = monitorEventLoopDelay({ resolution: 1 });
  delay.enable();
  // The monitor only measures between two of its own ticks.
  await sleep(5);
  const first = await timeOf(() => index.search(queries[0]!, documents));
  await sleep(5);
  delay.disable();

  const searches: number[] = [];
  const finds: number[] = [];
  for (const query of queries) {
    searches.push(await timeOf(() => index.search(query, documents)));
    finds.push(await timeOf(() => index.find(query.split(" ").at(-2) ?? query, documents)));
  }
  const times = [first, delay.max / 1e6, ...quantile(searches, [0.5, 0.95]), quantile(finds, 0.5)];
  return [size.toLocaleString("en"), ...times.map((ms) => `${ms.toFixed(0)} ms`)];
}

function qualityRow(name: string, shares: number[]): string[] {
  return [name, String(shares.length), `${(100 * mean(shares)).toFixed(1)}%`];
}

const path = process.argv[2];
if (!path) throw new Error("Give the path of a JSON file of conversations and questions.");
// pnpm runs scripts in the package's folder, and says where it was called from.
const file = readFileSync(resolve(process.env.INIT_CWD ?? "", path), "utf8");
const conversations = JSON.parse(file) as Conversation[];

const found = await Array.fromAsync(conversations, evidenceFound);
const quality = [
  ["Conversation", "Questions", "Evidence found"],
  ...found.map((shares, index) => qualityRow(String(index + 1), shares)),
  qualityRow("All", found.flat()),
];
console.log(`${markdownTable(quality)}\n`);

const speed = [
  ["Messages", "First search", "Its longest block", "Warm, median", "Warm, p95", "Find, median"],
  ...(await Array.fromAsync(SIZES, (size) => speedRow(conversations, size))),
];
console.log(markdownTable(speed));
