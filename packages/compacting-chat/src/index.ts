export { fromUIMessages } from "./conversation/from-ui-messages.ts";
export type { Register } from "./conversation/message.ts";
export { ChatError } from "./protocol/errors.ts";
export type * from "./public-types.ts";
export { type ChatListOptions, type ChatListResult, useChatList } from "./react/use-chat-list.ts";
export { useChatMessage } from "./react/use-chat-message.ts";
export { type CompactingChat, useCompactingChat } from "./react/use-compacting-chat.ts";
