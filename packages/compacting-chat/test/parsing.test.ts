import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { drain, memoryStorage, mountChat } from "./support/chat.tsx";
import { createRoute, eventsOf, thinking } from "./support/route.ts";
import { stateOf } from "./support/runs.ts";
import { holdSampleChat, sampleRoute } from "./support/sample.ts";

const runs = (numRuns) => ({
  seed: Number(process.env.SEED ?? 1),
  numRuns: numRuns * Number(process.env.FACTOR ?? 1),
});

function pathsIn(value, path: string[] = []): string[][] {
  const children = typeof value === "object" && value ? Object.entries(value) : [];
  return [path, ...children.flatMap(([key, child]) => pathsIn(child, [...path, key]))];
}

const valueAt = (value, path) => path.reduce((part, key) => part[key], value);

/** The value with one part removed, or replaced by any JSON or by another of its parts. */
function damaged(value) {
  const path = fc.constantFrom(...pathsIn(value).slice(1));
  const other = path.map((from) => valueAt(value, from));
  const replacement = fc.oneof(fc.constant(undefined), fc.jsonValue({ maxDepth: 2 }), other);
  return fc.tuple(path, replacement).map(([at, part]) => {
    const copy = structuredClone(value);
    valueAt(copy, at.slice(0, -1))[at.at(-1)!] = part;
    return JSON.parse(JSON.stringify(copy));
  });
}

/** The text with a few characters removed, added or replaced. */
function spliced(text: string) {
  return fc
    .tuple(fc.noBias(fc.nat(text.length)), fc.nat(4), fc.string({ maxLength: 4 }))
    .map(([at, length, added]) => text.slice(0, at) + added + text.slice(at + length));
}

describe("the route", () => {
  /** What reached the API, or else the code of a typed refusal. */
  async function outcomeOf(route, body) {
    const before = route.sim.requests.length;
    const response = await route.post(body);
    if (!response.ok) return refusalIn(response, route.sim.requests.slice(before));
    const last = stateOf(await eventsOf(response)).final;
    expect(["end", "outcome", "error"]).toContain(last.type);
    return route.sim.requests[before]?.body.messages ?? last;
  }

  async function refusalIn(response, apiCalls) {
    expect([400, 403]).toContain(response.status);
    expect(apiCalls).toEqual([]);
    return (await response.json()).error.code;
  }

  test("serves a damaged body or refuses it by name, and takes no operator's word from it", async () => {
    const { route } = await holdSampleChat();
    const { headers: _, runId: __, ...body } = route.posts.at(-1);
    const privileged = (messages) =>
      messages
        .flatMap(({ role, content }) =>
          content.filter(({ type }) => role === "system" || type === "compaction"),
        )
        .map(({ text, content }) => text ?? content);
    const genuine = privileged(route.replies().at(-1).body.messages);
    const bodies = fc.oneof(damaged(body), spliced(JSON.stringify(body)), fc.json(), fc.string());

    const property = fc.asyncProperty(bodies, async (each) => {
      const outcome = await outcomeOf(route, each);
      const spoken = Array.isArray(outcome) ? privileged(outcome) : [];
      expect(genuine).toEqual(expect.arrayContaining(spoken));
    });
    await fc.assert(property, runs(400));
  });

  test.each(["summary", "operator", "call"])("opens no altered %s seal", async (kind) => {
    const { route, chat } = await holdSampleChat();
    const { headers: _, runId: __, ...reply } = route.posts.at(-1);
    const { records } = JSON.parse(chat.exportChat());
    const tool = { ...reply, kind: "tool", approved: true };
    const [body, seal] =
      kind === "call"
        ? [{ ...tool, seal: "" }, records.findLast(({ calls }) => calls).calls[0].seal]
        : [reply, reply.messages.find(({ role }) => role === kind).content];
    const withSeal = (other) =>
      kind === "call"
        ? { ...body, seal: other }
        : JSON.stringify(body).replace(JSON.stringify(seal), () => JSON.stringify(other));
    const intact = await outcomeOf(route, withSeal(seal));
    const bytesOf = (text) =>
      text
        .split(".")
        .map((part) => Buffer.from(part, "base64url"))
        .join();

    const property = fc.asyncProperty(spliced(seal), async (other) => {
      const refusal = kind === "call" ? "call-refused" : "seal-invalid";
      // Base64 can spell the same bytes in more than one way.
      const allowed = bytesOf(other) === bytesOf(seal) ? [refusal, intact] : [refusal];
      expect(allowed).toContainEqual(await outcomeOf(route, withSeal(other)));
    });
    await fc.assert(property, runs(150));
  });
});

describe("the event stream", () => {
  const TEXT = "Crème brûlée 🍮,\r\n\ndata: 日本語 \u2028 and more";

  async function recorded() {
    const route = createRoute();
    route.sim.reply({ content: [thinking(), TEXT], deltaChars: 5 });
    const response = await route.post({ messages: [{ role: "user", content: "q1" }] });
    return Buffer.from(await response.arrayBuffer());
  }

  async function receive(chunks: Uint8Array[]) {
    const headers = { "content-type": "text/event-stream" };
    // It knows no run, so a stream that is cut off cannot be rejoined.
    const restarted = createRoute();
    const fetch = async (url, init) =>
      JSON.parse(init.body).kind === "reply"
        ? new Response((ReadableStream as any).from(chunks), { headers })
        : restarted.fetch(url, init);
    const { chat, hook } = mountChat({ fetch });
    let failure;
    chat.store.subscribe(({ retrying, error }) => {
      failure ??= retrying?.error ?? error;
      if (retrying) chat.stop();
    });
    await chat.sendMessage("q1");
    hook.unmount();
    return { reply: chat.messages[1], failure, chat };
  }

  test("gives the same reply wherever it is split", async () => {
    const bytes = await recorded();
    const { reply: whole } = await receive([bytes]);
    expect(whole!.content[1]).toMatchObject({ text: TEXT });
    const split = async (cuts) => {
      const chunks = [0, ...cuts].map((from, index) => bytes.subarray(from, cuts[index]));
      const { reply, failure } = await receive(chunks);
      expect([reply!.content, failure]).toEqual([whole!.content, undefined]);
    };
    await split([...bytes.keys()].slice(1));
    const cuts = fc.uniqueArray(fc.nat(bytes.length)).map((all) => all.sort((a, b) => a - b));
    await fc.assert(fc.asyncProperty(cuts, split), runs(60));
  });

  test("is an error, never a finished reply, wherever it is cut off", async () => {
    const bytes = await recorded();
    const property = fc.asyncProperty(fc.noBias(fc.nat(bytes.length - 1)), async (length) => {
      const { reply, failure, chat } = await receive([bytes.subarray(0, length)]);
      const text = reply?.content.find((block) => block.type === "text")?.text ?? "";
      expect(chat.status).not.toMatch(/submitted|streaming/);
      expect([TEXT.startsWith(text), reply?.stopReason ?? "error"]).toEqual([true, "error"]);
      expect(failure?.code).toBe(reply ? "interrupted" : "network");
    });
    await fc.assert(property, runs(100));
  });
});

describe("a damaged chat", () => {
  async function expectItGoesOn({ chat }, route) {
    expect(chat.getHistory()).toBeInstanceOf(Array);
    const before = route.errors.length;
    await chat.sendMessage("next");
    await chat.resumeQueue();
    expect([chat.error?.code, chat.compaction.error?.code]).not.toContain("unexpected");
    expect(route.errors.slice(before).map(({ code }) => code)).not.toContain("server-error");
  }

  test("opens from storage, or says why not, and is never overwritten", async () => {
    const { records } = JSON.parse((await holdSampleChat()).chat.exportChat());
    const route = sampleRoute();
    const property = fc.asyncProperty(damaged(records), async (stored) => {
      const storage = memoryStorage();
      await storage.append({ id: "sample" }, stored);
      const tab = mountChat(route, { id: "sample", storage });
      await tab.loaded();
      await drain();
      expect([undefined, "invalid-data", "newer-format"]).toContain(tab.chat.storageError?.code);
      await expectItGoesOn(tab, route);
      expect((await storage.load({ id: "sample" })).slice(0, stored.length)).toEqual(stored);
      tab.hook.unmount();
    });
    await fc.assert(property, runs(200));
  });

  test("is imported whole or not at all", async () => {
    const json = (await holdSampleChat()).chat.exportChat();
    const route = sampleRoute();
    const files = fc.oneof(
      damaged(JSON.parse(json)).map((file) => JSON.stringify(file)),
      spliced(json),
      fc.json(),
    );
    const property = fc.asyncProperty(files, async (file) => {
      const tab = mountChat(route, { id: "sample" });
      await tab.chat.importChat(file);
      const { error } = tab.chat;
      const ids = (text) => new Set(JSON.parse(text).records.map(({ id }) => id));
      expect([undefined, "invalid-data", "newer-format"]).toContain(error?.code);
      expect(ids(tab.chat.exportChat())).toEqual(error ? new Set() : ids(file));
      await expectItGoesOn(tab, route);
      tab.hook.unmount();
    });
    await fc.assert(property, runs(200));
  });
});
