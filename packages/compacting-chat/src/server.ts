export { ChatError, type ChatErrorCode } from "./protocol/errors.ts";
export type { Block, Usage } from "./protocol/wire.ts";
export type { ChatDatabase } from "./server/chats/store.ts";
export { createChatHandler } from "./server/handler.ts";
export { nodeRequestOf, toNodeHandler } from "./server/node.ts";
export type {
  ChatContext,
  ChatHandlerOptions,
  ChatUser,
  RetrieveContext,
  UsageReport,
} from "./server/options.ts";
export { type Refusal, refuse } from "./server/refuse.ts";
export { reporterOf, type ToolReporter } from "./server/tools/reporter.ts";
