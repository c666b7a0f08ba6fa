// @vitest-environment node
import { expect, test, vi } from "vitest";
import { openPage } from "./support/page.ts";
import { createRoute } from "./support/route.ts";
import { memoryStorage } from "./support/store.ts";

// Code that has loaded stays loaded, so each test has a module that no earlier test has used.

/** Makes a module's download fail, until the returned function is called. */
function failDownloadOf(file: string) {
  const path = `../src/${file}`;
  vi.doMock(path, () => {
    throw new TypeError("Failed to fetch dynamically imported module");
  });
  return () => vi.doUnmock(path);
}

const DOWNLOAD_FAILED = {
  code: "network",
  retryable: true,
  message: expect.stringContaining("could not be downloaded"),
};

test("a rejected file is left out on a retry, if the code that finds it failed to load", async () => {
  const mend = failDownloadOf("conversation/blame.ts");
  const route = createRoute();
  // An automatic compaction would fetch the next test's module.
  const { chat, shown } = openPage(route, { compaction: { auto: false } });
  const source = { type: "base64", media_type: "application/pdf", data: btoa("%PDF-1.7 /Encrypt") };
  await chat.sendMessage({ text: "q1", content: [{ type: "document", source }] } as any);
  expect(chat.error).toMatchObject(DOWNLOAD_FAILED);

  mend();
  route.sim.reply("a1");
  await chat.retry();
  expect(chat.error).toBeUndefined();
  expect(chat.messages[0]!.leftOut).toMatchObject({ reason: "rejected-file" });
  expect(shown().at(-1)).toBe("a1");
});

test("a chat goes on when the code for summaries fails to load, and compacts later", async () => {
  const mend = failDownloadOf("chat/compaction/run-job.ts");
  const route = createRoute();
  const { chat, turns } = openPage(route);
  await turns(1, 2, 3);
  await chat.compact();
  expect(chat.compaction).toMatchObject({ status: "failed", error: DOWNLOAD_FAILED });
  await turns(4);
  expect([chat.error, chat.messages.length]).toEqual([undefined, 8]);

  mend();
  await chat.compact();
  expect(chat.compaction).toMatchObject({ status: "idle", throughId: chat.messageIds[3] });
  expect(route.summaries()).toHaveLength(1);
});

test("a message waits when the code for storage fails to load, and is sent and saved later", async () => {
  const mend = failDownloadOf("chat/connect-storage.ts");
  const [route, storage] = [createRoute(), memoryStorage()];
  const { chat, idle, shown } = openPage(route, { storage });
  await chat.sendMessage("q1");
  expect(chat.storageError).toMatchObject({ code: "storage-failed", retryable: true });

  mend();
  route.sim.reply("a1");
  await chat.retry();
  await idle();
  expect(shown()).toEqual(["q1", "a1"]);
  const reloaded = openPage(route, { storage: storage.afterReload() });
  await reloaded.idle();
  expect(reloaded.shown()).toEqual(["q1", "a1"]);
});
