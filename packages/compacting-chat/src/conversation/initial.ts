import { isBlankText, isThinking, isToolCall, textBlock } from "../protocol/blocks.ts";
import { ChatError } from "../protocol/errors.ts";
import type { Block } from "../protocol/wire.ts";
import type { InitialMessage } from "./message.ts";
import { FORMAT_VERSION, nameOf, type NewRecord, type NodeRecord } from "./records.ts";
import { blocksToOmit } from "./reply.ts";

type NewNode = NewRecord<NodeRecord>;

/** Uses no clock and no randomness, so that a server and a browser render the same. */
export function initialNodes(messages: InitialMessage[], setup: string | undefined): NodeRecord[] {
  const nodes: NodeRecord[] = [];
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

function nodesOf(message: InitialMessage, index: number): NewNode[] {
  const { id, role, content, createdAt, metadata } = message;
  const blocks = typeof content === "string" ? [textBlock(content.toWellFormed())] : content;
  if ((role !== "user" && role !== "assistant") || !Array.isArray(blocks)) {
    const hint = `initialMessages[${index}] needs the role "user" or "assistant", and \`content\`. A system prompt belongs in the route, and AI SDK messages go through \`fromUIMessages\`.`;
    throw new ChatError("invalid-data", hint);
  }
  const said = blocks.filter((block) => block.type !== "tool_result" && !isBlankText(block));
  // A row from an app's database may hold a `Date`, which would not load again.
  const time = createdAt === undefined ? undefined : new Date(createdAt).getTime() || undefined;
  const fields = { id, content: said, createdAt: time, metadata };
  if (role === "user") {
    const question: NewNode[] = said.length > 0 ? [{ kind: "user", ...fields }] : [];
    return [...resultsIn(blocks), ...question];
  }
  if (said.length === 0) return [];
  const stopReason =
    nameOf(message.stopReason) ?? (said.some(isToolCall) ? "tool_use" : "end_turn");
  const omit = blocksToOmit(said, said.filter(isUnsigned), stopReason);
  const model = nameOf(message.model);
  return [
    { kind: "reply", ...fields, stopReason, model, omit: omit.length > 0 ? omit : undefined },
    ...resultsOf(message),
  ];
}

/** Results as the API has them: blocks of the next user message. */
function resultsIn(blocks: Block[]): NewNode[] {
  return blocks
    .filter((block) => block.type === "tool_result")
    .map(({ tool_use_id: callId, content = "", is_error: isError }) => ({
      kind: "result",
      callId,
      content,
      isError,
    }));
}

/** Results as a chat has them: on the message that made the calls. */
function resultsOf({ toolResults, toolCalls }: InitialMessage): NewNode[] {
  return Object.entries(toolResults ?? {}).map(([callId, result]) => {
    const { content, isError, isUnknown, denied, data } = result;
    return {
      kind: "result",
      callId,
      content,
      isError: isError ?? isUnknown,
      isUnknown,
      denied,
      cancelled: toolCalls?.[callId]?.status === "cancelled" || undefined,
      data,
    };
  });
}

function isUnsigned(block: Block): boolean {
  return isThinking(block) && !("signature" in block ? block.signature : "data" in block);
}
