export type { BrowserTool, BrowserToolCall, ChatEvent, ChatOptions } from "./chat/options.ts";
export type {
  ChatActions,
  ChatState,
  ChatStatus,
  ChatStore,
  EditInput,
  HistoryItem,
  MessageInput,
} from "./chat/state.ts";
export type { ChatInfo } from "./conversation/chat-list.ts";
export type {
  Approval,
  ChatMessage,
  InitialMessage,
  LeftOut,
  QueuedMessage,
  ToolCallState,
  ToolCallStatus,
  ToolResult,
} from "./conversation/message.ts";
export type { ChatRecord, LeftOutReason } from "./conversation/records.ts";
export type { ConvertFile } from "./files/convert-file.ts";
export type { RecallData } from "./protocol/recall.ts";
export type { Block, Usage } from "./protocol/wire.ts";
export type { ChatKey, ChatStorage, RecordPage } from "./storage/types.ts";
export type { ChatErrorCode } from "./protocol/errors.ts";
