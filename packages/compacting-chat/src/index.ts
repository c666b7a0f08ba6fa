export type {
  BrowserTool,
  ChatEvent,
  ChatKey,
  ChatOptions,
  ChatStorage,
} from "./client/options.ts";
export type {
  ChatActions,
  ChatState,
  ChatStatus,
  ChatStore,
  HistoryItem,
  MessageInput,
} from "./client/state.ts";
export { fromUIMessages } from "./conversation/from-ui-messages.ts";
export type {
  Approval,
  ChatMessage,
  InitialMessage,
  QueuedMessage,
  ToolResult,
} from "./conversation/message.ts";
export type { ChatRecord, LeftOutReason } from "./conversation/records.ts";
export { checkFile } from "./files/check-file.ts";
export type { ConvertFile } from "./files/convert-file.ts";
export { ChatError, type ChatErrorCode } from "./protocol/errors.ts";
export type { Block, Usage } from "./protocol/wire.ts";
export { useChatMessage } from "./react/use-chat-message.ts";
export { type CompactingChat, useCompactingChat } from "./react/use-compacting-chat.ts";
