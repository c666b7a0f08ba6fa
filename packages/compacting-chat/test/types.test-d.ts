import {
  type ChatMessage,
  type CompactingChat,
  type InitialMessage,
  useCompactingChat,
} from "compacting-chat";
import { type ChatStore, createChat, readChat } from "compacting-chat/core";
import { expectTypeOf, test } from "vitest";

test("a chat from the core is a store that the hook can show", () => {
  const chat = createChat({ id: "chat" });
  expectTypeOf(chat).toExtend<ChatStore>();
  expectTypeOf(useCompactingChat({ chat })).toEqualTypeOf<CompactingChat>();
  expectTypeOf(chat.getState().flush).toEqualTypeOf<() => Promise<void>>();
  expectTypeOf(readChat([])).toEqualTypeOf<ChatMessage[]>();
});

test("the swap and the log belong to the store", () => {
  expectTypeOf(createChat().getState()).toHaveProperty("applyCompaction");
  expectTypeOf(createChat().getState()).not.toHaveProperty("log");
  expectTypeOf(createChat()).not.toHaveProperty("setState");
  expectTypeOf(useCompactingChat()).not.toHaveProperty("applyCompaction");
});

test("a browser tool keeps the type of its input", () => {
  useCompactingChat<{ timer: { minutes: number }; pick: unknown }>({
    tools: {
      timer: (input) => expectTypeOf(input).toEqualTypeOf<{ minutes: number }>(),
      pick: "ask-user",
    },
  });
  // @ts-expect-error A tool is a function or "ask-user".
  useCompactingChat({ tools: { timer: "ask" } });
});

test("messages can begin another chat", () => {
  expectTypeOf<ChatMessage>().toExtend<InitialMessage>();
  // @ts-expect-error A system prompt belongs in the route.
  createChat({ initialMessages: [{ role: "system", content: "Be brief." }] });
});
