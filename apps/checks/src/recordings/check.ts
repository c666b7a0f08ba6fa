import assert from "node:assert/strict";
import { readdir, readFile } from "node:fs/promises";
import { join, relative, resolve } from "node:path";
import type { Block } from "compacting-chat";
import { createSimulator, type StreamEvent } from "compacting-chat-simulator";
import { check } from "../support/check.ts";
import { tappedChat } from "../support/tapped-chat.ts";
import { blocksOf, streamsIn } from "./read.ts";

/** Plays a response through the route and the hook, and looks for it in the next request. */
async function replay(events: StreamEvent[], blocks: Block[]): Promise<void> {
  const isSummary = blocks[0]!.type === "compaction";
  const sim = createSimulator();
  const client = { apiKey: "dummy", baseURL: "http://127.0.0.1", fetch: sim.fetch };
  // The simulator refuses live signatures. What counts is the request that it was sent.
  const { chat, calls } = tappedChat(client, { model: "claude-opus-5-5", onError: () => {} });
  const { sendMessage, compact } = chat.getState();
  sim[isSummary ? "summary" : "reply"]({ events });
  await sendMessage("A question");
  if (isSummary) await compact({ keepTurns: 0 });
  await sendMessage("Another question");

  if (isSummary) return assert.deepEqual(calls[2]?.body.messages[0]?.content, blocks);
  assert.deepEqual(chat.getState().messages[1]?.content, blocks);
  // The API writes blank text blocks between citations, and is reported to refuse them as input.
  const sendable = blocks.filter((block) => block.type !== "text" || block.text.trim());
  assert.deepEqual(calls[1]?.body.messages[1]?.content, sendable);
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
  for (const events of streamsIn(name, await readFile(path, "utf8"))) {
    const blocks = blocksOf(events) as Block[];
    if (!blocks[0]) continue;
    replayed++;
    await check(`${relative(folder, path)}: ${blocks.length} blocks`, 60, () =>
      replay(events, blocks),
    );
  }
}
assert(replayed > 0, `No recording in ${folder} holds a reply.`);
