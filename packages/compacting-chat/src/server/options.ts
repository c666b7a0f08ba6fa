import type Anthropic from "@anthropic-ai/sdk";
import type { BetaRunnableTool } from "@anthropic-ai/sdk/lib/tools/BetaRunnableTool";
import type {
  BetaMessage,
  BetaMessageParam,
  BetaTextBlockParam,
  BetaToolUnion,
  BetaToolUseBlock,
  MessageCreateParamsBase,
} from "@anthropic-ai/sdk/resources/beta/messages/messages";
import type { ChatError } from "../protocol/errors.ts";
import type { Block, Usage } from "../protocol/wire.ts";
import type { ChatDatabase } from "./chats/store.ts";

export interface ChatUser {
  id: string | number;
}

/** `user` is yours. The browser wrote the rest, so check it before you rely on it. */
export interface ChatContext<User extends ChatUser = ChatUser> {
  user: User;
  chatId: string;
  setup: string | undefined;
  body: Record<string, unknown>;
}

export interface RetrieveContext<User extends ChatUser = ChatUser> extends ChatContext<User> {
  /** The text that the person sent. Empty if they sent files alone. */
  question: string;
  hiddenContext: string | undefined;
  /** What the model gets before the question, for one that makes no sense alone. */
  history: BetaMessageParam[];
  /** Aborts when the person stops the turn. */
  signal: AbortSignal;
}

type Awaitable<T> = T | Promise<T>;
type PerRequest<T, User extends ChatUser> = T | ((context: ChatContext<User>) => Awaitable<T>);

export type Tool = BetaToolUnion | BetaRunnableTool;
export type Params = Partial<
  Omit<MessageCreateParamsBase, "model" | "messages" | "system" | "tools" | "stream" | "compaction">
>;

export interface UsageReport {
  kind: "reply" | "summary";
  /** The API's id for the message. Undefined if the call was cut off before it had one. */
  messageId: string | undefined;
  /** The browser's id for the request. For a reply, that is the id of its message in the chat. */
  runId: string | undefined;
  model: string;
  /** Has `isEstimate` if the call was cut off before the API counted it. */
  usage: Usage;
  /** The API's own figures, as far as it gave any. */
  apiUsage: BetaMessage["usage"];
  /** False when the stream broke off. */
  isComplete: boolean;
}

export interface ChatHandlerOptions<User extends ChatUser = ChatUser> {
  /** Anthropic's client, or that of Bedrock, Vertex or Foundry. */
  client: { beta: { messages: Pick<Anthropic["beta"]["messages"], "stream"> } };
  model: PerRequest<MessageCreateParamsBase["model"], User>;
  /** 32 characters or more. A list rotates: the newest seals, and all of them open. */
  secret: string | string[] | undefined;
  /** Returns the user, null, or a response such as `refuse` makes. `"public"` lets anyone in. */
  authorize: "public" | ((request: Request) => Awaitable<User | Response | null | undefined>);
  /** Keep it constant for a chat: a change drops its thinking. See `instructions`. */
  system?: PerRequest<string | BetaTextBlockParam[] | undefined, User>;
  /** Tools with `run` run here, other custom tools in the browser, Anthropic's own in the API. */
  tools?: PerRequest<Tool[] | undefined, User>;
  /** What should hold now. Stated mid-conversation, so that it may change. */
  instructions?: PerRequest<string | undefined, User>;
  /** Text or blocks that go before a question. It runs once for each, and the browser gets them sealed. */
  retrieve?: (context: RetrieveContext<User>) => Awaitable<string | Block[] | null | undefined>;
  /** Names of the tools on offer now. Default: all. */
  activeTools?: PerRequest<string[] | undefined, User>;
  /** Gives the model `search_chat` and `read_chat`, to look back past a summary. Default: false. */
  recall?: boolean;
  needsApproval?:
    | string[]
    | ((call: BetaToolUseBlock, context: ChatContext<User>) => Awaitable<boolean>);
  /** Default: adaptive thinking, prompt caching and `max_tokens: 32000`. */
  params?: PerRequest<Params | undefined, User>;
  summary?: {
    /** Default: 16,000. */
    maxTokens?: number;
    /** Replaces the API's own summary prompt. */
    instructions?: string;
    /** Default: `model`. */
    model?: string;
    /** Lets the browser read summaries, which may quote the system prompt. Default: false. */
    reveal?: boolean;
  };
  /** What the API does with thinking that no longer fits its history. Default: `"drop_block"`. */
  thinkingMismatch?: "drop_block" | "error";
  /** Default: 32 MiB. */
  maxBodyBytes?: number;
  /** The size of the requests held at once, besides the largest. Default: 1/32 of Node's heap limit. */
  maxBytesInFlight?: number;
  /** Other origins whose pages may call the route. Default: none. */
  allowedOrigins?: string[];
  /** Whether a message may refer to this file of the Files API. Default: no. */
  allowFile?: (fileId: string, context: ChatContext<User>) => Awaitable<boolean>;
  /** Keeps runs, and the chats of `serverStorage`: `sqliteDatabase` or `postgresDatabase`. */
  database?: ChatDatabase;
  /** Keeps a serverless host alive until a run has ended, as `after` from Next.js does. */
  waitUntil?: (promise: Promise<unknown>) => void;
  /** Whether a message may have the API fetch an image or a PDF from this URL. Default: yes. */
  allowUrl?: (url: string, context: ChatContext<User>) => Awaitable<boolean>;
  onUsage?: (report: UsageReport, context: ChatContext<User>) => unknown;
  /** Failures, with the original as `cause`, and dropped thinking. Default: `console.error`. */
  onError?: (error: ChatError, context: ChatContext<User> | undefined) => unknown;
}

export async function resolve<T>(
  option: PerRequest<T, ChatUser>,
  context: ChatContext,
): Promise<T> {
  return typeof option === "function" ? (option as (context: ChatContext) => T)(context) : option;
}
