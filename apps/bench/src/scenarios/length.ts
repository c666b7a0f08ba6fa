import { type ChatStore, createChat } from "compacting-chat/core";
import { median } from "simple-statistics";
import { question, toInitialMessages, transcript } from "../fixtures.ts";
import { number, staysWithin, times } from "../report/format.ts";
import type { Scenario } from "../scenario.ts";

// What the core's actions cost on a short chat and on a long one, with the same prompt in both. The
// route's answers are canned, so that the chat's own work is all that is timed.

const SIZES = [500, 50_000];
const ROUNDS = 200;
const KEEP_TURNS = 100;
const ROUTE = { window: 1e9, maxBytes: 1e9, setupTokens: 0, hasOperator: false };

let calls = 0;
let callsTool = false;

function eventsFor(kind: string): object[] {
  const accepted = { type: "accepted", route: ROUTE, fingerprint: "" };
  const end = { type: "end", contextTokens: 50_000 };
  if (kind === "tool") return [{ type: "outcome", content: "Done" }];
  if (kind === "summary") {
    return [
      accepted,
      { ...end, stopReason: "compaction", summary: { seal: `${calls++}`, tokens: 9 } },
    ];
  }
  if (!callsTool) {
    const block = { type: "text", text: "Leeks." };
    return [accepted, { type: "close", block }, { ...end, stopReason: "end_turn" }];
  }
  callsTool = false;
  const block = { type: "tool_use", id: `call-${calls++}`, name: "order", input: {} };
  const plan = { id: block.id, seal: "seal", needsApproval: true };
  return [accepted, { type: "close", block }, { ...end, stopReason: "tool_use", calls: [plan] }];
}

async function fetch(_url: string, { body }: RequestInit): Promise<Response> {
  const kind = /"kind":"(\w+)"/.exec(body as string)![1]!;
  const frames = eventsFor(kind).map((event) => `data: ${JSON.stringify(event)}\n\n`);
  return new Response(frames.join(""), { headers: { "content-type": "text/event-stream" } });
}

async function openChat(size: number): Promise<ChatStore> {
  const initialMessages = toInitialMessages(transcript(size));
  const chat = createChat({ initialMessages, fetch, compaction: { auto: false } });
  await chat.getState().compact({ keepTurns: KEEP_TURNS });
  return chat;
}

async function playRound({ getState }: ChatStore): Promise<Map<string, number>> {
  const costs = new Map<string, number>();
  async function time(name: string, work: () => unknown): Promise<void> {
    const start = performance.now();
    await work();
    costs.set(name, performance.now() - start);
    const error = getState().error ?? getState().compaction.error;
    if (error) throw error;
  }
  await time("A send and its reply", () => getState().sendMessage(question()));
  const id = getState().messageIds.at(-2)!;
  await time("An edit and its reply", () => getState().edit(id, "And?"));
  await time("Switching branch", () => getState().switchBranch(id));
  callsTool = true;
  await getState().sendMessage(question());
  await time("An approval and its reply", () => getState().approve(getState().approvals[0]!.id));
  await time("A compaction and its swap", () => getState().compact({ keepTurns: KEEP_TURNS }));
  return costs;
}

export const length: Scenario = async () => {
  const chats: ChatStore[] = [];
  for (const size of SIZES) chats.push(await openChat(size));
  const rounds = chats.map((): Map<string, number>[] => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, chat] of chats.entries()) rounds[index]!.push(await playRound(chat));
  }

  const works = [...rounds[0]![0]!.keys()].map((name) => {
    const [short, long] = rounds.map((each) => median(each.map((costs) => costs.get(name)!)));
    return { name, short: short!, long: long!, growth: long! / short! };
  });
  const worst = works.reduce((a, b) => (b.growth > a.growth ? b : a));
  const work = "Send, edit, switch branch, approve or swap on 50,000 messages, against 500";
  const format = (cost: number): string => `${number(cost, 2)} ms`;
  return {
    table: [
      ["Work", "500 messages", "50,000 messages", "Growth"],
      ...works.map(({ name, short, long, growth }) => [
        name,
        format(short),
        format(long),
        times(growth),
      ]),
    ],
    goals: [staysWithin(work, 1.5, worst.long, worst.short)],
  };
};
