// @vitest-environment node
import { refuse } from "compacting-chat/server";
import { describe, expect, test } from "vitest";
import { createApp, MODES } from "./support/app.ts";

const ann = { id: "ann" };
// A code of the library's own, which would be retried if it were taken for one.
const quota = { code: "rate-limited", message: "You have used today's 20 messages." };
const refused = { code: "refused", message: quota.message, details: { code: quota.code } };

describe.each(MODES)("%s", (mode) => {
  async function overQuota(refusal) {
    const gate = { isShut: false };
    const app = createApp(mode, { authorize: () => (gate.isShut ? refusal() : ann) });
    await app.page.turns(1);
    gate.isShut = true;
    await app.chat.sendMessage("q2");
    return { app, gate };
  }

  test.each([
    ["every request", quota],
    ["replies", { ...quota, user: ann }],
  ])("a refusal of %s shows its words, is not retried, and loses no text", async (_, refusal) => {
    const { app, gate } = await overQuota(() => refuse(refusal));
    expect(app.chat.error).toMatchObject({ ...refused, retryable: false });
    expect(app.page.events("retrying")).toEqual([]);
    const waiting = app.chat.queue.map(({ content }) => content[0].text);
    expect([...app.page.shown(), ...waiting]).toEqual(["q1", "a1", "q2"]);
    expect(app.route.replies()).toHaveLength(1);

    gate.isShut = false;
    app.sim.reply("a2");
    await app.chat.retry();
    await app.reload();
    expect(app.page.shown()).toEqual(["q1", "a1", "q2", "a2"]);
  });

  test("a refused user who is named can still read and save, but not summarize", async () => {
    const { app } = await overQuota(() => refuse({ ...quota, user: ann }));
    await app.reload();
    expect(app.page.shown()).toEqual(["q1", "a1", "q2"]);
    expect(app.chat.storageError).toBeUndefined();
    await app.chat.compact({ keepTurns: 0 });
    expect(app.chat.compaction.error).toMatchObject(refused);
    expect(app.route.summaries()).toEqual([]);
  });

  test("a 402 is a refusal, and no call to sign in", async () => {
    const { app } = await overQuota(() => new Response(null, { status: 402 }));
    expect(app.chat.error).toMatchObject({ code: "refused", details: { status: 402 } });
  });
});
