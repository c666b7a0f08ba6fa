import { expect, test } from "vitest";
import { commands, page } from "vitest/browser";
import { atEndOfBlock } from "../stories/support/drive.ts";
import { TRIP } from "../stories/support/samples.ts";
import { mount, settled } from "./mount.tsx";

function images(origin: string, place: string): string {
  return `![inline](${origin}/${place}-inline)

![reference][ref]

<img src="${origin}/${place}-html">

[ref]: ${origin}/${place}-reference

End of the ${place}.`;
}

/** Shows images from a host in a streaming reply, a finished one and a summary. */
async function requestsSeen(allow: (origin: string) => string[]): Promise<string[]> {
  const origin = await commands.startImageServer();
  const { simulator, store, log } = await mount(
    { initialMessages: TRIP },
    { imageOrigins: allow(origin) },
  );

  const reply = simulator.reply({
    text: images(origin, "reply"),
    deltaChars: 4,
    pace: { firstTokenMs: 0, deltaMs: 15 },
    hold: atEndOfBlock(1),
  });
  const turn = store.getState().sendMessage("Show me.");
  await expect.element(page.getByRole("log").getByText("End of the reply.")).toBeVisible();
  reply.release();
  await turn;

  simulator.summary(images(origin, "summary"));
  await store.getState().compact({ keepTurns: 1 });
  await page.getByRole("button", { name: "Earlier messages summarized" }).click();
  await expect.element(page.getByText("End of the summary.")).toBeInTheDocument();

  await Promise.allSettled([...log.querySelectorAll("img")].map((image) => image.decode()));
  await settled(() => log.scrollHeight);
  return commands.stopImageServer(origin);
}

test("no image loads by default, mid-stream or after", async () => {
  expect(await requestsSeen(() => [])).toEqual([]);
});

test("allowing the same host on another port allows nothing", async () => {
  expect(await requestsSeen(() => ["http://127.0.0.1"])).toEqual([]);
});

test("markdown images load from an allowed origin, and HTML ones do not", async () => {
  expect((await requestsSeen((origin) => [origin])).toSorted()).toEqual([
    "/reply-inline",
    "/reply-reference",
    "/summary-inline",
    "/summary-reference",
  ]);
});
