export { Chat, type ChatProps } from "./chat.tsx";
export { ChatList, type ChatListProps } from "./chat-list/chat-list.tsx";
export { Composer, type ComposerProps } from "./composer/composer.tsx";
export { MessageQueue } from "./composer/message-queue.tsx";
export type {
  ChatComponents,
  CitationMark,
  MarkdownProps,
  MessageActionsProps,
  MessageProps,
  ToolCallProps,
  ToolFormProps,
} from "./props.ts";
export { FindBox } from "./find/find-box.tsx";
export { type ChatLabels, defaultLabels } from "./labels.ts";
export { MessageList, type MessageListProps } from "./list/message-list.tsx";
export type { CodeBlockProps, MarkdownElements } from "./markdown/elements.ts";
export { Markdown } from "./markdown/markdown.tsx";
export { Message } from "./message/message.tsx";
export { ToolCall } from "./message/tool-call.tsx";
export { ChatRoot, type ChatRootProps } from "./root.tsx";
export { ContextMeter } from "./status/context-meter.tsx";
export { ErrorNotice } from "./status/error-notice.tsx";
export { SetupNotice } from "./status/setup-notice.tsx";
export { Transcript, type TranscriptProps } from "./transcript.tsx";
export { Welcome, type WelcomeProps } from "./list/welcome.tsx";
