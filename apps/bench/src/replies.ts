import type { Script } from "compacting-chat-simulator";
import { markdown, MARKDOWN_END, preview, prose } from "./fixtures.ts";

export interface Reply {
  script: Script;
  expected: Expected;
}

/** What the last row must show in the end. */
export interface Expected {
  text: string;
  /** For markdown, how many steps it has. Renderers add words of their own, so `text` is its end. */
  steps?: number;
}

/** About a token. */
const TEXT_DELTA_CHARS = 4;

/** With no `deltaMs`, the deltas leave as fast as the simulator can send them. */
export function textReply(deltas: number, deltaMs = 0): Reply {
  const text = prose(deltas * TEXT_DELTA_CHARS);
  const pace = { firstTokenMs: 0, deltaMs };
  return { script: { content: [text], deltaChars: TEXT_DELTA_CHARS, pace }, expected: { text } };
}

export function markdownReply(
  length: number,
  deltaMs: number,
  deltaChars = TEXT_DELTA_CHARS,
): Reply {
  const text = markdown(length);
  return {
    script: { content: [text], deltaChars, pace: { firstTokenMs: 0, deltaMs } },
    expected: { text: MARKDOWN_END, steps: text.match(/^## /gm)!.length },
  };
}

/** A call that writes a file of 100 KB, in about 5,000 deltas. */
export function toolReply(): Reply {
  const content = prose(100_000);
  const call = { type: "tool_use", name: "write_file", input: { content } };
  const pace = { firstTokenMs: 0, deltaMs: 0 };
  return {
    script: { content: [call], deltaChars: 20, pace },
    expected: { text: preview(content) },
  };
}
