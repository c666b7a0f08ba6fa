import assert from "node:assert/strict";
import { readdir, readFile } from "node:fs/promises";
import { join, relative, resolve } from "node:path";
import type { Block } from "compacting-chat";
import { createSimulator, type StreamEvent } from "compacting-chat-simulator";
import { withoutBlankText } from "../support/chat.ts";
import { check, note } from "../support/check.ts";
import { tappedChat } from "../support/tapped-chat.ts";
import { interruptEverywhere, isSigned } from "./interrupt.ts";
import { blocksOf, byTurn, streamsIn } from "./read.ts";

/** Plays a turn through the route and the chat, and looks for each response in the next request. */
async function replay(turn: StreamEvent[][]): Promise<void> {
  const replies = turn.map((events) => blocksOf(events) as Block[]);
  const isSummary = replies[0]![0]?.type === "compaction";
  const sim = createSimulator();
  const client = { apiKey: "dummy", baseURL: "http://127.0.0.1", fetch: sim.fetch };
  // The simulator refuses live signatures. What counts is the request that it was sent.
  const { chat, calls } = tappedChat(client, { model: "claude-opus-5-5", onError: () => {} });
  const { sendMessage, compact } = chat.getState();
  for (const events of turn) sim[isSummary ? "summary" : "reply"]({ events });
  await sendMessage("A question");
  if (isSummary) await compact({ keepTurns: 0 });
  await sendMessage("Another question");

  if (isSummary) return assert.deepEqual(calls[2]?.body.messages[0]?.content, replies[0]);
  const shown = chat.getState().messages.filter(({ role }) => role === "assistant");
  for (const [index, blocks] of replies.filter((each) => each.length > 0).entries()) {
    assert.deepEqual(shown[index]?.content, blocks);
    const sent = calls[index + 1]?.body.messages.findLast(({ role }) => role === "assistant");
    assert.deepEqual(sent?.content, withoutBlankText(blocks));
    // Nothing can follow a signature that the simulator has refused.
    if (isSigned([turn[index]!])) return;
  }
}

assert(
  process.argv[2],
  "Name a folder of recordings: .sse, .chunks.txt, .json or VCR .yaml files.",
);
const folder = resolve(process.env.INIT_CWD ?? "", process.argv[2]);
const entries = await readdir(folder, { recursive: true, withFileTypes: true });
let replayed = 0;

for (const { parentPath, name } of entries.filter((entry) => entry.isFile())) {
  const path = join(parentPath, name);
  const label = relative(folder, path);
  const responses = streamsIn(name, await readFile(path, "utf8"));
  if (!responses) continue;
  if (responses.every((events) => blocksOf(events).length === 0)) {
    console.log(`– ${label}: skipped, since it holds no reply`);
    continue;
  }
  replayed++;
  await check(label, 600, async () => {
    for (const turn of byTurn(responses)) {
      await replay(turn);
      const interruptions = isSigned(turn)
        ? "not interrupted, since the simulator refuses live signatures"
        : `interrupted in ${await interruptEverywhere(turn)} ways`;
      note(`Responses in the turn: ${turn.length}. Replayed, and ${interruptions}`);
    }
  });
}
assert(replayed > 0, `No recording in ${folder} holds a reply.`);
