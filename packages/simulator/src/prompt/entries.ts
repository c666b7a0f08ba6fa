import type { Block, Message, Role } from "../api/schema.ts";
import { fingerprint, type Setup } from "../signing/fingerprint.ts";

/** One block of the conversation. */
export interface Entry {
  role: Role;
  block: Block;
  path: string;
  /** The path with neighbouring messages merged into turns, which signature errors use. */
  turnPath: string;
  fingerprint: string;
  /** Whether it belongs to a system message that the next user message hides. */
  isTemporary: boolean;
  isHidden: boolean;
}

// An effort-only message has no block, yet it has a place in the history.
const PLACEHOLDER: Block[] = [{ type: "text", text: "" }];

export function listEntries(messages: Message[], setup: Setup): Entry[] {
  const lastUser = messages.findLastIndex((message) => message.role === "user");
  const entries: Entry[] = [];
  let turn = { index: -1, role: "", length: 0 };

  for (const [i, message] of messages.entries()) {
    const { role, content } = message;
    if (role !== "system" && role !== turn.role) turn = { index: turn.index + 1, role, length: 0 };
    const isTemporary = message.role === "system" && message.clear_at === "next_user_message";
    const effort = message.role === "system" ? message.output_config?.effort : undefined;
    const speaker = `${role}${isTemporary ? " temporary" : ""}${effort ?? ""}`;

    for (const [j, block] of (effort && !content.length ? PLACEHOLDER : content).entries()) {
      entries.push({
        role,
        block,
        path: `messages.${i}.content.${j}`,
        turnPath: `messages.${turn.index}.content.${turn.length + j}`,
        fingerprint: fingerprint(speaker, block, setup),
        isTemporary,
        isHidden: isTemporary && i < lastUser,
      });
    }
    turn.length += content.length;
  }
  return entries;
}
