import { isBlankText, isThinking, isToolCall, textBlock } from "../protocol/blocks.ts";
import { ChatError } from "../protocol/errors.ts";
import type { Block } from "../protocol/wire.ts";
import type { InitialMessage } from "./message.ts";
import { FORMAT_VERSION, nameOf, type Node, type Unstamped } from "./records.ts";
import { blocksToOmit } from "./reply.ts";

/** Uses no clock and no randomness, so that a server and a browser render the same. */
export function initialNodes(messages: InitialMessage[], setup: string | undefined): Node[] {
  const nodes: Node[] = [];
  const ids = new Set<string>();
  for (const [index, message] of messages.entries()) {
    for (const node of nodesOf(message, index)) {
      let id = nameOf(node.id) ?? `initial-${nodes.length}`;
      while (ids.has(id)) id += `-${nodes.length}`;
      ids.add(id);
      const parentId = nodes.at(-1)?.id;
      nodes.push({ ...node, v: FORMAT_VERSION, id, at: nodes.length + 1, parentId, setup });
    }
  }
  return nodes;
}

function nodesOf({ id, role, content }: InitialMessage, index: number): Unstamped<Node>[] {
  const blocks = typeof content === "string" ? [textBlock(content.toWellFormed())] : content;
  if ((role !== "user" && role !== "assistant") || !Array.isArray(blocks)) {
    const message = `initialMessages[${index}] needs the role "user" or "assistant", and \`content\`. A system prompt belongs in the route, and AI SDK messages go through \`fromUIMessages\`.`;
    throw new ChatError("invalid-data", message);
  }
  const said = blocks.filter((block) => block.type !== "tool_result" && !isBlankText(block));
  if (role === "assistant") {
    const stopReason = said.some(isToolCall) ? "tool_use" : "end_turn";
    const omit = blocksToOmit(said, said.filter(isUnsigned), stopReason);
    const reply = { id, content: said, stopReason, omit: omit.length > 0 ? omit : undefined };
    return said[0] ? [{ kind: "reply", ...reply }] : [];
  }
  const results = blocks
    .filter((block) => block.type === "tool_result")
    .map(({ tool_use_id: callId, content = "", is_error: isError }) => ({
      kind: "result" as const,
      callId,
      content,
      isError,
    }));
  return said[0] ? [...results, { kind: "user", id, content: said }] : results;
}

function isUnsigned(block: Block): boolean {
  return isThinking(block) && !("signature" in block ? block.signature : "data" in block);
}
