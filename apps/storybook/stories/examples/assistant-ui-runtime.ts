import {
  type AppendMessage,
  type AssistantRuntime,
  ExportedMessageRepository,
  type ThreadMessage,
  type ThreadMessageLike,
  useExternalStoreRuntime,
} from "@assistant-ui/react";
import type { Block, ChatMessage, CompactingChat } from "compacting-chat";
import { useMemo } from "react";

type Part = Exclude<ThreadMessageLike["content"], string>[number];

export function useCompactingRuntime(chat: CompactingChat): AssistantRuntime {
  const { messages, status } = chat;
  return useExternalStoreRuntime<ThreadMessage>({
    messageRepository: useMemo(() => repositoryOf(messages), [messages]),
    isRunning: status === "submitted" || status === "streaming",
    isLoading: chat.isHydrating,
    hasEarlier: chat.hasOlder,
    onLoadEarlier: chat.loadOlder,
    onNew: (message) => chat.sendMessage(textOf(message)),
    onEdit: (message) => chat.edit(message.sourceId!, textOf(message)),
    onReload: (_, { sourceId }) => chat.regenerate(sourceId ?? undefined),
    onCancel: async () => chat.stop(),
    // The branch picker reports its choice as a list that ends in the chosen message.
    setMessages(chosen) {
      const last = chosen.at(-1);
      if (last && !chat.messageIds.includes(last.id)) chat.switchBranch(last.id);
    },
    onAddToolResult: ({ toolCallId, result }) => chat.answer(toolCallId, result),
    onRespondToToolApproval: ({ approvalId, approved, reason }) =>
      approved ? chat.approve(approvalId) : chat.deny(approvalId, reason),
  });
}

/** The branch in view, with an empty stand-in for each alternative, for the picker to count. */
function repositoryOf(messages: ChatMessage[]): ExportedMessageRepository {
  return {
    headId: messages.at(-1)?.id ?? null,
    messages: messages.flatMap((message, index) =>
      versionsOf(message).map((version) => ({
        message: version,
        parentId: messages[index - 1]?.id ?? null,
      })),
    ),
  };
}

// A message that has not changed stays the same object, so it is converted once.
const converted = new WeakMap<ChatMessage, ThreadMessage[]>();

function versionsOf(message: ChatMessage): ThreadMessage[] {
  if (!converted.has(message)) {
    const versions = message.siblingIds.map((id) =>
      id === message.id ? convert(message) : { id, role: message.role, content: [] },
    );
    const { messages } = ExportedMessageRepository.fromArray(versions);
    converted.set(
      message,
      messages.map((each) => each.message),
    );
  }
  return converted.get(message)!;
}

function convert(message: ChatMessage): ThreadMessageLike {
  const { id, role, content, createdAt, isStreaming } = message;
  return {
    id,
    role,
    content: content.flatMap((block) => partsOf(block, message)),
    createdAt: createdAt === undefined ? undefined : new Date(createdAt),
    status: isStreaming ? { type: "running" } : undefined,
  };
}

function partsOf(block: Block, { toolCalls, toolResults }: ChatMessage): Part[] {
  if (block.type === "text") return [{ type: "text", text: block.text }];
  if (block.type === "thinking") return [{ type: "reasoning", text: block.thinking }];
  if (block.type !== "tool_use") return [];
  const { id, name, input } = block;
  return [
    {
      type: "tool-call",
      toolCallId: id,
      toolName: name,
      args: input as Record<string, never>,
      result: toolResults?.[id]?.content,
      isError: toolResults?.[id]?.isError,
      approval: toolCalls?.[id]?.status === "needs-approval" ? { id } : undefined,
    },
  ];
}

function textOf({ content }: AppendMessage): string {
  return content.flatMap((part) => (part.type === "text" ? [part.text] : [])).join("\n\n");
}
