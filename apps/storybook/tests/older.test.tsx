import { createChat } from "compacting-chat/core";
import { indexedDbStorage } from "compacting-chat/storage";
import { expect, onTestFinished, test } from "vitest";
import { page, userEvent } from "vitest/browser";
import { longChat } from "../stories/support/samples.ts";
import { mount, settled } from "./mount.tsx";

/** A saved chat whose older pages wait until the test lets each of them through. */
async function openSaved(messages: number) {
  const saved = indexedDbStorage({ name: crypto.randomUUID() });
  const source = createChat({ initialMessages: longChat(messages) });
  const target = createChat({ id: "chat", storage: saved });
  await target.getState().importChat(await source.getState().exportChat());
  target.close();

  const waiting: PromiseWithResolvers<void>[] = [];
  const read: typeof saved.read = async (chat, from) => {
    if (from.before) {
      waiting.push(Promise.withResolvers());
      await waiting.at(-1)!.promise;
    }
    return saved.read(chat, from);
  };
  const options = { id: "chat", storage: { ...saved, read }, compaction: { auto: false } };
  const mounted = await mount(options);
  await expect
    .element(page.getByText(`What is the plan for day ${messages / 2}?`))
    .toBeInViewport();
  await settled(() => mounted.log.scrollTop);
  return { ...mounted, waiting };
}

/** Where each row in view is, by its text. */
function rowsInView(log: HTMLElement) {
  return [...log.querySelectorAll("article")]
    .map((row) => ({ text: row.textContent, top: Math.round(row.getBoundingClientRect().top) }))
    .filter(({ top }) => top > 0 && top < log.clientHeight);
}

test("scrolling up brings each older page, and moves no row in any frame", async () => {
  const { log, store, waiting } = await openSaved(2_000);
  expect(waiting).toEqual([]);

  for (const [index, top] of [900, 0].entries()) {
    log.scrollTop = top;
    await expect.element(page.getByText("Loading earlier messages…")).toBeVisible();
    const before = await settled(() => rowsInView(log));
    const { length } = store.getState().messageIds;
    waiting[index]!.resolve();
    for (
      let frames = 0;
      frames < 20;
      frames += Number(store.getState().messageIds.length > length)
    ) {
      await new Promise(requestAnimationFrame);
      expect(rowsInView(log)).toEqual(before);
    }
    expect(waiting).toHaveLength(index + 1);
  }
  log.scrollTop = 0;
  await expect.element(page.getByText("What is the plan for day 1?")).toBeInViewport();
  await expect.element(page.getByText("Loading earlier messages…")).not.toBeInTheDocument();
});

test("a page that failed is reported, and asked for again at the next scroll", async () => {
  const { log, store, waiting } = await openSaved(1_000);
  log.scrollTop = 500;
  await settled(() => log.scrollTop);
  waiting[0]!.reject(new Error("The disk is asleep."));
  await expect.element(page.getByText(/The disk is asleep/).first()).toBeVisible();

  log.scrollTop = 300;
  await expect.poll(() => waiting).toHaveLength(2);
  waiting[1]!.resolve();
  await expect.poll(() => store.getState().messageIds.length).toBe(1_000);
});

test("Select All copies the messages that were not loaded too", async () => {
  const { log, waiting } = await openSaved(1_000);
  log.focus();
  await userEvent.keyboard("{Control>}ac{/Control}");
  await expect.poll(() => waiting).toHaveLength(1);
  waiting[0]!.resolve();

  const field = document.body.appendChild(document.createElement("textarea"));
  onTestFinished(() => field.remove());
  async function daysPasted(): Promise<number | undefined> {
    field.select();
    await userEvent.keyboard("{Control>}v{/Control}");
    return field.value.match(/for day \d+\?/g)?.length;
  }
  await expect.poll(daysPasted).toBe(500);
});

test("Home goes through every older page to the first message", async () => {
  const { log, waiting } = await openSaved(2_000);
  log.focus();
  await userEvent.keyboard("{Home}");
  for (const index of [0, 1]) {
    await expect.poll(() => waiting[index]).toBeDefined();
    await settled(() => log.scrollTop);
    waiting[index]!.resolve();
  }
  await expect.element(page.getByText("What is the plan for day 1?")).toBeInViewport();
});

test("End, pressed while Home waits for a page, stays at the end", async () => {
  const { log, store, waiting } = await openSaved(2_000);
  log.focus();
  await userEvent.keyboard("{Home}");
  await expect.poll(() => waiting[0]).toBeDefined();
  await userEvent.keyboard("{End}");
  const { length } = store.getState().messageIds;
  waiting[0]!.resolve();
  await expect.poll(() => store.getState().messageIds.length).toBeGreaterThan(length);
  await settled(() => log.scrollTop);
  await expect.element(page.getByText("What is the plan for day 1000?")).toBeInViewport();
});

test("a row keeps the focus while older pages arrive above it", async () => {
  const { log, store, waiting } = await openSaved(1_000);
  const button = page.getByRole("button", { name: "Edit" }).last().element() as HTMLElement;
  button.focus();
  log.scrollTop = 500;
  await expect.poll(() => waiting).toHaveLength(1);
  waiting[0]!.resolve();
  await expect.poll(() => store.getState().messageIds.length).toBe(1_000);
  await settled(() => log.scrollTop);
  expect(document.activeElement).toBe(button);
});
