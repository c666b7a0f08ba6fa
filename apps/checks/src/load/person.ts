import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import type { ChatError, ChatMessage, ChatOptions, ToolResult } from "compacting-chat";
import { openChat, textOf } from "../support/chat.ts";
import { until } from "../support/check.ts";
import { dialogue, say } from "./dialogue.ts";

/** One a second, which outlasts an outage. */
const MAX_PRESSES = 40;

export interface Visit {
  /** The error code behind each automatic retry. */
  retries: string[];
  /** The type of each other event of the hook. */
  events: string[];
  /** The error code behind each press of Retry. */
  presses: string[];
  orders: { order: string; result: ToolResult | undefined }[];
}

export interface Habits {
  onTurn?: () => Promise<void>;
  options?: ChatOptions;
}

/** Holds one chat to its end, pressing Retry where it is offered, and checks the transcript. */
export async function converse(
  origin: string,
  name: string,
  turns: number,
  { onTurn, options }: Habits = {},
): Promise<Visit> {
  const events: string[] = [];
  const retries: string[] = [];
  const presses: string[] = [];
  const chat = openChat(origin, {
    ...options,
    id: name,
    compaction: { atTokens: 2000 },
    onEvent(event) {
      if (event.type === "retrying") retries.push(event.error.code);
      else events.push(event.type);
    },
  });
  const { getState } = chat;
  const { sendMessage, retry, flush } = getState();

  /** A message that was held during an outage goes out by itself, so the chat may be busy again. */
  async function errorOnceIdle(): Promise<ChatError | undefined> {
    await until(`${name} to be idle`, () => ["ready", "error"].includes(getState().status), 300);
    return getState().error;
  }

  for (let turn = 1; turn <= turns; turn++) {
    await sendMessage(say({ chat: name, part: "question", turn }));
    for (let press = 0; (await errorOnceIdle())?.retryable && press < MAX_PRESSES; press++) {
      presses.push(getState().error!.code);
      await sleep(1000);
      if (getState().error) await retry();
    }
    assert.ifError(getState().error);
    const shown = textOf(getState().messages.at(-1)!);
    assert.equal(shown, say({ chat: name, part: "answer", turn }), `${name} is idle, unanswered.`);
    await onTurn?.();
  }
  await until("the last summary", () => getState().compaction.status !== "running", 120);
  await until(`${name} to be saved`, () => flush().then(() => !getState().storageError), 120);
  chat.close();

  const { messages } = getState();
  assertWhole(messages, name, turns);
  const orders = messages.flatMap((message) => orderIn(message) ?? []);
  return { events, retries, presses, orders };
}

export function assertWhole(messages: ChatMessage[], name: string, turns: number): void {
  const transcript = messages.map((message) => orderIn(message)?.order ?? textOf(message));
  assert.deepEqual(
    transcript,
    dialogue(name, turns).map(say),
    `The transcript of ${name} is wrong.`,
  );
}

function orderIn({ content, toolResults }: ChatMessage): Visit["orders"][number] | undefined {
  const call = content.find((block) => block.type === "tool_use");
  return call && { ...(call.input as { order: string }), result: toolResults?.[call.id] };
}
