import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import type { ChatMessage, ToolResult } from "compacting-chat";
import { openChat, textOf } from "../support/chat.ts";
import { until } from "../support/check.ts";
import { dialogue, say } from "./dialogue.ts";

const MAX_PRESSES = 10;

export interface Visit {
  /** The error code behind each automatic retry. */
  retries: string[];
  /** The type of each other event of the hook, and `"retry-pressed"`. */
  events: string[];
  orders: { order: string; result: ToolResult | undefined }[];
}

/** Holds one chat to its end, pressing Retry where it is offered, and checks the transcript. */
export async function converse(
  origin: string,
  name: string,
  turns: number,
  onTurn?: () => Promise<void>,
): Promise<Visit> {
  const events: string[] = [];
  const retries: string[] = [];
  const chat = openChat(origin, {
    id: name,
    compaction: { atTokens: 2000 },
    onEvent(event) {
      if (event.type === "retrying") retries.push(event.error.code);
      else events.push(event.type);
    },
  });
  const { sendMessage, retry } = chat.getState();
  const expected = dialogue(name, turns);

  for (const question of expected.filter(({ part }) => part === "question")) {
    await sendMessage(say(question));
    for (let press = 0; chat.getState().error?.retryable && press < MAX_PRESSES; press++) {
      events.push("retry-pressed");
      await sleep(1000);
      await retry();
    }
    assert.ifError(chat.getState().error);
    await onTurn?.();
  }
  await until("the last summary", () => chat.getState().compaction.status !== "running", 120);

  const { messages } = chat.getState();
  const transcript = messages.map((message) => orderIn(message)?.order ?? textOf(message));
  assert.deepEqual(transcript, expected.map(say), `The transcript of ${name} is wrong.`);
  return { events, retries, orders: messages.flatMap((message) => orderIn(message) ?? []) };
}

function orderIn({ content, toolResults }: ChatMessage): Visit["orders"][number] | undefined {
  const call = content.find((block) => block.type === "tool_use");
  return call && { ...(call.input as { order: string }), result: toolResults?.[call.id] };
}
