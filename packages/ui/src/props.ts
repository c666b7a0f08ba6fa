import type { ChatMessage, ToolCallState, ToolResult } from "compacting-chat";
import type { ComponentType } from "react";

// The props of the parts that an app can replace.

export interface MessageProps {
  /** One of `chat.messages`. */
  message: ChatMessage;
}

export interface CitationMark {
  /** The position in `text` where the cited passage ends. */
  offset: number;
  /** The source's number in the list below the reply. */
  number: number;
}

export interface MarkdownProps {
  /** The markdown. HTML in it is shown as text. */
  text: string;
  /** Closes the marks that are still open at the end of the text. */
  isStreaming?: boolean;
  /** The text ended early, as after Stop, so its open marks stay closed. */
  isCutOff?: boolean;
  /** In the order of their offsets. */
  citations?: CitationMark[];
}

export interface ToolCallProps {
  /** The call's id, which `approve` and `deny` take. */
  id: string;
  /** The tool's name. `labels.tools` can give it a title. */
  name: string;
  /** While the call is `preparing`, what has arrived so far. */
  input: unknown;
  /** How far the call has got. `awaiting` shows Approve and Deny. */
  status:
    | "preparing"
    | "pending"
    | "awaiting"
    | "needs-input"
    | "running"
    | "done"
    | "failed"
    | "denied"
    | "unanswered"
    | "unknown";
  /** What the tool answered, once it has. */
  result?: ToolResult;
  /** What the tool last reported, while it runs. */
  progress?: ToolCallState["progress"];
}

export interface ToolFormProps extends Pick<ToolCallProps, "id" | "name" | "input"> {
  /** Gives the call its result: text, content blocks or any JSON value. */
  answer: (value: unknown) => void;
  /** Tells the model that the person declined. */
  skip: () => void;
}

export interface MessageActionsProps extends MessageProps {
  /** Replaces this message's metadata. */
  setMetadata: (metadata: ChatMessage["metadata"]) => void;
}

export interface ChatComponents {
  Message?: ComponentType<MessageProps>;
  Markdown?: ComponentType<MarkdownProps>;
  ToolCall?: ComponentType<ToolCallProps>;
  /** Your own buttons, after those of a question or a finished reply. */
  MessageActions?: ComponentType<MessageActionsProps>;
}
