import { QueryClient } from "@tanstack/react-query";
import { render, renderHook, screen } from "@testing-library/react";
import { fromUIMessages, useChatMessage, useCompactingChat } from "compacting-chat";
import { createChat } from "compacting-chat/core";
import { memo, StrictMode, useEffect, useState } from "react";
import { hydrateRoot } from "react-dom/client";
import { renderToString } from "react-dom/server";
import { afterEach, describe, expect, test, vi } from "vitest";
import { drain, gate, memoryStorage, mountChat, setup } from "./support/chat.tsx";
import { browserTool, call, createRoute, delta, outline } from "./support/route.ts";

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

function Transcript(options) {
  const { messages } = useCompactingChat(options);
  return <p>{outline(messages).join(" | ")}</p>;
}

describe("mounting", () => {
  test.each([undefined, memoryStorage()])(
    "a send on mount in StrictMode goes once (%$)",
    async (storage) => {
      const route = createRoute();
      function Page() {
        const id = storage && "strict";
        const { messages, sendMessage } = useCompactingChat({ id, storage, fetch: route.fetch });
        useEffect(() => void sendMessage({ text: "q1", id: "opening" }), [sendMessage]);
        return <p>{outline(messages).join(" | ")}</p>;
      }
      route.sim.reply("a1");
      render(<Page />, { wrapper: StrictMode });
      await screen.findByText("q1 | a1");
      expect(route.replies()).toMatchObject([{ state: "finished" }]);
    },
  );

  test("two deliberate identical messages both go", async () => {
    const { chat } = setup();
    await Promise.all([chat.sendMessage("yes"), chat.sendMessage("yes")]);
    expect(chat.messages).toHaveLength(4);
  });

  test("components with one id share a chat and its options, with no provider", async () => {
    const route = createRoute();
    const owner = renderHook(() => useCompactingChat({ id: "shared", fetch: route.fetch }));
    render(<Transcript id="shared" />);
    const alone = renderHook(() => useCompactingChat());
    route.sim.reply("a1");
    await owner.result.current.sendMessage("q1");
    await screen.findByText("q1 | a1");
    expect(alone.result.current.messages).toEqual([]);
  });

  test.each(["id", "scope"])(
    "changing %s mid-reply shows none of it in the other chat",
    async (key) => {
      const first = { id: "a", scope: "a" };
      const { chat, route, sim, hook, shown } = setup(first);
      const reply = sim.reply({ text: "a1", hold: delta("text_delta") });
      const turns = [chat.sendMessage("q1"), chat.sendMessage("q2")];
      await reply.held;
      hook.rerender({ ...first, [key]: "b" });
      reply.release();
      await Promise.all(turns);
      expect(shown()).toEqual([]);
      hook.rerender(first);
      expect(shown().slice(0, 3)).toEqual(["q1", "a1", "q2"]);
      // The next user's cookies must not carry the last user's chat.
      expect(route.posts).toHaveLength(key === "id" ? 2 : 1);
    },
  );

  test("a saved chat is let go when nothing shows it, and one in memory stays", async () => {
    const [route, queryClient] = [createRoute(), new QueryClient()];
    for (const [id, storage] of [
      ["saved", memoryStorage()],
      ["memory", undefined],
    ]) {
      const before = mountChat(route, { id, storage }, queryClient);
      await before.turns(1);
      before.hook.unmount();
      await drain();
      const after = mountChat(route, { id, storage }, queryClient);
      expect(after.chat.store === before.chat.store).toBe(!storage);
      await after.loaded();
      expect(after.shown()).toEqual(["q1", "a1"]);
    }
  });

  test("an id of null is no id, and a number is its digits", () => {
    const storeOf = (id) => renderHook(() => useCompactingChat({ id })).result.current.store;
    expect(storeOf(null)).not.toBe(storeOf(null));
    expect(storeOf(42)).toBe(storeOf("42"));
  });

  test("storage without an id is refused", () => {
    vi.spyOn(console, "error").mockImplementation(() => {});
    expect(() => setup({ storage: memoryStorage() })).toThrow("`storage` needs an `id`");
  });

  test("a turn keeps the options of a component that left while another stays", async () => {
    const [route, queryClient] = [createRoute({ tools: [browserTool("look")] }), new QueryClient()];
    const badge = mountChat(route, { id: "chat" }, queryClient);
    const panel = mountChat(route, { id: "chat", tools: { look: () => "Leeks" } }, queryClient);
    const reply = route.sim.reply({ content: [call("look")], hold: "response" });
    const sent = panel.chat.sendMessage("q1");
    await reply.held;
    panel.hook.unmount();
    badge.hook.rerender({ id: "chat" });
    reply.release();
    await sent;
    expect(Object.values(badge.chat.messages[1]!.toolResults!)).toMatchObject([
      { content: "Leeks" },
    ]);
  });

  test("an option that is taken away in StrictMode is gone", async () => {
    const route = createRoute();
    const { result, rerender } = renderHook(
      (props) => useCompactingChat({ fetch: route.fetch, ...props }),
      {
        initialProps: { headers: { authorization: "old" } } as object,
        wrapper: StrictMode,
      },
    );
    rerender({});
    await result.current.sendMessage("q1");
    expect(route.posts[0].headers.has("authorization")).toBe(false);
  });

  test("initial messages and storage count when the hook that has them comes second", async () => {
    const [route, queryClient] = [createRoute(), new QueryClient()];
    const badge = mountChat(route, { id: "chat" }, queryClient);
    const initialMessages = [{ role: "user", content: "q0" }];
    mountChat(route, { id: "chat", initialMessages, storage: memoryStorage() }, queryClient);
    expect([badge.shown(), badge.chat.isHydrating]).toEqual([["q0"], true]);
    await badge.loaded();
  });

  test("a chat that left with its user makes no request for the next user", async () => {
    const [route, queryClient] = [createRoute({ tools: [browserTool("look")] }), new QueryClient()];
    const [started, result] = [gate(), gate()];
    const look = () => (started.open(), result.promise);
    const before = mountChat(route, { scope: "one", tools: { look } }, queryClient);
    route.sim.reply({ content: [call("look")] });
    const sent = before.chat.sendMessage("q1");
    await started.promise;
    before.hook.unmount();
    mountChat(route, { scope: "another" }, queryClient);
    result.open("ok");
    await sent;
    expect([route.posts.length, before.chat.error?.code]).toEqual([1, "interrupted"]);
  });

  test("an option that is taken away stays away, with two hooks in StrictMode", async () => {
    const route = createRoute();
    const { result, rerender } = renderHook(
      (options) => {
        useCompactingChat({ id: "pooled" });
        return useCompactingChat({ id: "pooled", fetch: route.fetch, ...options });
      },
      { wrapper: StrictMode, initialProps: { headers: { authorization: "old" } } as object },
    );
    await drain();
    rerender({});
    await result.current.sendMessage("q1");
    expect(route.posts[0].headers.get("authorization")).toBeNull();
  });
});

test("every request has the newest headers, body and callbacks", async () => {
  const tool = gate();
  const [stale, fresh] = [vi.fn<() => void>(), vi.fn<() => void>()];
  const options = (token, onFinish) => ({
    headers: { token },
    body: async () => ({ token }),
    tools: { slow: () => tool.promise },
    onFinish,
  });
  const { chat, route, sim, hook, until } = setup({
    route: { tools: [browserTool("slow")] },
    ...options("old", stale),
  });
  sim.reply({ content: [call("slow")] });
  const turns = [chat.sendMessage("q1"), chat.sendMessage("q2")];
  await until(({ messages }) => messages[1]?.stopReason);
  hook.rerender(options("new", fresh));
  tool.open("ok");
  await Promise.all(turns);
  await chat.compact({ keepTurns: 1 });

  const tokens = route.posts.map(({ headers, body }) => `${headers.get("token")} ${body.token}`);
  expect(tokens).toEqual(["old old", "new new", "new new", "new new"]);
  expect([stale.mock.calls.length, fresh.mock.calls.length]).toEqual([0, 2]);
});

describe("the hook's result", () => {
  test("keeps the values that its render read, and has no store internals", async () => {
    const route = createRoute();
    const results: any[] = [];
    const { result } = renderHook(() => {
      const chat = useCompactingChat({ fetch: route.fetch });
      results.push([chat, chat.messages]);
      return chat;
    });
    await result.current.sendMessage("q1").then(drain);
    expect(results.at(-1)[1]).toHaveLength(2);
    expect(results.filter(([chat, messages]) => chat.messages !== messages)).toEqual([]);
    expect(Object.keys(result.current)).not.toContain("applyCompaction");
  });

  test("shows a chat that was made elsewhere", async () => {
    const route = createRoute();
    const chat = createChat({ fetch: route.fetch });
    render(<Transcript chat={chat} />);
    route.sim.reply("made elsewhere");
    await chat.getState().sendMessage("q1");
    expect(await screen.findByText("q1 | made elsewhere")).toBeDefined();
  });
});

test("a callback that throws does not break the turn", async () => {
  const logged = vi.spyOn(console, "error").mockImplementation(() => {});
  const { chat, turns } = setup({ onEvent: () => JSON.parse("{") });
  await turns(1);
  expect(chat).toMatchObject({ status: "ready", messages: [{}, { stopReason: "end_turn" }] });
  expect(logged).toHaveBeenCalled();
});

describe("server rendering", () => {
  function onServer(element) {
    const refuse = () => {
      throw new Error("Randomness in a render");
    };
    vi.stubGlobal("window", undefined);
    const spies = [vi.spyOn(Math, "random"), vi.spyOn(crypto, "getRandomValues")];
    for (const spy of spies) spy.mockImplementation(refuse);
    const html = renderToString(element);
    vi.unstubAllGlobals();
    vi.restoreAllMocks();
    return html;
  }

  test("two requests with one id share nothing", () => {
    const page = (content) => (
      <Transcript id="chat" initialMessages={[{ role: "user", content }]} />
    );
    expect([onServer(page("one")), onServer(page("two")), onServer(<Transcript />)]).toEqual([
      "<p>one</p>",
      "<p>two</p>",
      "<p></p>",
    ]);
  });

  test("hydrates over a saved chat with no warning", async () => {
    const storage = memoryStorage();
    await setup({ id: "hydrated", storage }).turns(1);
    await drain();
    const page = <Transcript id="hydrated" storage={storage.afterReload()} />;
    const container = document.body.appendChild(document.createElement("div"));
    container.innerHTML = onServer(page);
    const [warn, onRecoverableError] = [vi.spyOn(console, "error"), vi.fn<() => void>()];
    const root = hydrateRoot(container, page, { onRecoverableError });
    await screen.findByText("q1 | a1");
    root.unmount();
    expect([warn.mock.calls, onRecoverableError.mock.calls]).toEqual([[], []]);
  });
});

describe("renders", () => {
  test("5,000 buffered deltas take a few, and ready never shows beside stale text", async () => {
    // With the clock stopped there are no frames, as in a hidden tab.
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "performance"] });
    const route = createRoute({ tools: [browserTool("save")] });
    const seen: string[][] = [];
    const { result } = renderHook(() => {
      const chat = useCompactingChat({ fetch: route.fetch, tools: { save: () => "ok" } });
      seen.push([chat.status, outline(chat.messages).at(-1)]);
      return chat;
    });
    const text = "0123456789".repeat(250);
    route.sim.reply({ content: [call("save", { text })], deltaChars: 1 });
    route.sim.reply({ text, deltaChars: 1 });
    await result.current.sendMessage("q1");
    await drain();

    expect(seen.length).toBeLessThan(15);
    expect(seen).toContainEqual(["streaming", "0"]);
    expect(seen.slice(1).filter(([status]) => status === "ready")).toEqual([["ready", text]]);
  });

  test("in a chat of 2,000, deltas render one row and not the list or the composer", async () => {
    const route = createRoute();
    const counts = { list: 0, composer: 0, finished: 0, streaming: 0 };
    const count = (name) => {
      counts[name]++;
    };
    const initialMessages = Array.from({ length: 2000 }, (_, index) => ({
      role: index % 2 ? ("assistant" as const) : ("user" as const),
      content: `m${index}`,
    }));
    const Row = memo(function Row({ store, id }: any) {
      const message = useChatMessage(store, id)!;
      count(id.startsWith("initial") ? "finished" : "streaming");
      return <p>{outline([message])}</p>;
    });
    function List() {
      const options = { id: "long", initialMessages, fetch: route.fetch, throttle: 0 };
      const { messageIds, store } = useCompactingChat(options);
      count("list");
      return messageIds.map((id) => <Row key={id} store={store} id={id} />);
    }
    function Composer() {
      const { sendMessage } = useCompactingChat({ id: "long" });
      const [text] = useState("q1");
      count("composer");
      return <button onClick={() => void sendMessage(text)}>Send</button>;
    }
    const { container } = render(
      <>
        <List />
        <Composer />
      </>,
    );
    const { result } = renderHook(() => useCompactingChat({ id: "long" }));
    const lastRow = () => container.querySelector("p:last-of-type")!.textContent;
    const reply = route.sim.reply({ text: "abc", deltaChars: 1, hold: delta("text_delta", 2) });
    container.querySelector("button")!.click();
    await vi.waitUntil(() => lastRow() === "a", { timeout: 10_000 });
    const before = { ...counts };
    reply.release();
    await vi.waitUntil(() => lastRow() === "abc" && result.current.status === "ready");
    await result.current.compact();
    await drain();

    expect(counts.streaming).toBeGreaterThan(before.streaming);
    expect(counts).toMatchObject({ list: before.list, composer: 1, finished: 2000 });
  });
});

describe("fromUIMessages", () => {
  test("gives a history that the API accepts", async () => {
    const pixel =
      "data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNoAAAAggCBd81ytgAAAABJRU5ErkJggg==";
    const initialMessages = fromUIMessages([
      { id: "s", role: "system", parts: [{ type: "text", text: "Be a pirate." }] },
      {
        id: "u",
        role: "user",
        parts: [
          { type: "file", mediaType: "image/png", url: pixel },
          { type: "file", mediaType: "audio/wav", url: "blob:x", filename: "hum.wav" },
          { type: "text", text: "q0" },
        ],
      },
      {
        id: "a",
        role: "assistant",
        parts: [
          { type: "step-start" },
          { type: "reasoning", text: "Hmm", providerMetadata: { anthropic: { signature: "old" } } },
          {
            type: "tool-find",
            toolCallId: "call:1",
            state: "output-available",
            input: {},
            output: [1],
          },
          {
            type: "dynamic-tool",
            toolName: "buy",
            toolCallId: "call:1",
            state: "input-available",
            input: {},
          },
          { type: "step-start" },
          { type: "text", text: "a0" },
          { type: "text", text: "" },
          { type: "tool-find", toolCallId: "2", state: "input-streaming" },
        ],
      },
    ]);
    const { chat, route, turns } = setup({ initialMessages });
    await turns(1);
    expect(route.sent()).toEqual([
      '[image] [The file "hum.wav" could not be carried over.] q0',
      "[tool_use] [tool_use]",
      "[tool_result] [tool_result]",
      "a0",
      "q1",
    ]);
    expect(chat.messageIds.slice(0, 3)).toEqual(["u", "a", "a-1"]);
    expect(chat.messages[1]!.content[0]).toMatchObject({ thinking: "Hmm" });
    expect(route.faults()).toEqual([]);
  });

  test("names what is wrong with another format", () => {
    expect(() => fromUIMessages([{ role: "user", content: "hi" }])).toThrow("0.parts");
  });
});
