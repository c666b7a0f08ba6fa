import type { Script } from "compacting-chat-simulator";
import { preview, prose } from "./fixtures.ts";

export interface Reply {
  script: Script;
  /** What the last row must show in the end. */
  expected: string;
}

/** About a token. */
const TEXT_DELTA_CHARS = 4;

/** With no `deltaMs`, the deltas leave as fast as the simulator can send them. */
export function textReply(deltas: number, deltaMs = 0): Reply {
  const text = prose(deltas * TEXT_DELTA_CHARS);
  const pace = { firstTokenMs: 0, deltaMs };
  return { script: { content: [text], deltaChars: TEXT_DELTA_CHARS, pace }, expected: text };
}

/** A call that writes a file of 100 KB, in about 5,000 deltas. */
export function toolReply(deltaMs = 0): Reply {
  const content = prose(100_000);
  const call = { type: "tool_use", name: "write_file", input: { content } };
  const pace = { firstTokenMs: 0, deltaMs };
  return { script: { content: [call], deltaChars: 20, pace }, expected: preview(content) };
}
