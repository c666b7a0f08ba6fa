import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { median } from "simple-statistics";
import { question, transcript } from "../fixtures.ts";
import { ms } from "../report/format.ts";
import { openChat, settle } from "./clients.ts";
import { type Job, medianOfRepeats, type Setting, timeOf } from "./job.ts";

const FACT = "The parcel's number is ZX-90417.";
const REPEATS = 5;

export const longChat: Job = {
  works: [
    { name: "A turn with `retrieve`", grows: 1, format: ms },
    { name: "A turn with recall, which indexes the chat", grows: 10, format: ms },
    { name: "A later turn with recall", grows: 1, format: ms },
  ],
  usual: 500,
  unit: "messages",
  async measure(setting, size) {
    // A server lives long, so it is measured warm.
    await takeTurns(setting, this.usual);
    const samples: number[][] = [];
    while (samples.length < setting.runs) samples.push(await takeTurns(setting, size));
    return this.works.map((_, index) => median(samples.map((sample) => sample[index]!)));
  },
};

/** In a chat that has a summary, and was opened since. */
async function takeTurns({ backend, model }: Setting, size: number): Promise<number[]> {
  // Postgres plans worst for a chat that is newer than its statistics.
  await backend.postgres.query("analyze");
  const user = randomUUID();
  const history = transcript(size);
  history[size / 2]!.text = FACT;
  const first = await openChat(backend.url, { user, history });
  await first.getState().compact({ keepTurns: 10 });
  await settle(first);
  first.close();

  const chat = await openChat(backend.url, { user });
  async function turn(): Promise<number> {
    const elapsed = await timeOf(() => chat.getState().sendMessage(question()));
    await settle(chat);
    return elapsed;
  }
  async function turnWithRecall(): Promise<number> {
    const input = { query: "parcel number" };
    model.reply({ content: [{ type: "tool_use", name: "search_chat", input }] });
    const elapsed = await turn();
    const result = JSON.stringify(model.requests.at(-1)!.body.messages.at(-1));
    assert.ok(result.includes(FACT), `Recall found: ${result}`);
    return elapsed;
  }
  const figures = [
    await medianOfRepeats(REPEATS, turn),
    await turnWithRecall(),
    await medianOfRepeats(REPEATS, turnWithRecall),
  ];
  chat.close();
  return figures;
}
