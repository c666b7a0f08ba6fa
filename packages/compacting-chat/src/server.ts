export { ChatError, type ChatErrorCode } from "./protocol/errors.ts";
export type { Usage } from "./protocol/wire.ts";
export type { ChatDatabase } from "./server/chats/store.ts";
export { createChatHandler } from "./server/handler.ts";
export { nodeRequestOf, toNodeHandler } from "./server/node.ts";
export type { ChatContext, ChatHandlerOptions, ChatUser, UsageReport } from "./server/options.ts";
