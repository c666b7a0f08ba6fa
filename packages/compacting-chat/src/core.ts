export { type Chat, createChat, type CreateChatOptions } from "./chat/create-chat.ts";
export { fromUIMessages } from "./conversation/from-ui-messages.ts";
export { readChat } from "./conversation/read-chat.ts";
export { ChatError } from "./protocol/errors.ts";
export type * from "./public-types.ts";
