import type Anthropic from "@anthropic-ai/sdk";
import type { BetaRunnableTool } from "@anthropic-ai/sdk/lib/tools/BetaRunnableTool";
import type {
  BetaMessage,
  BetaTextBlockParam,
  BetaToolUnion,
  BetaToolUseBlock,
  MessageCreateParamsBase,
} from "@anthropic-ai/sdk/resources/beta/messages/messages";
import * as v from "valibot";
import { ChatError } from "../protocol/errors.ts";
import type { Usage } from "../protocol/wire.ts";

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

type Awaitable<T> = T | Promise<T>;
type PerRequest<T, User extends ChatUser> = T | ((context: ChatContext<User>) => Awaitable<T>);

export type Tool = BetaToolUnion | BetaRunnableTool;
export type Params = Partial<
  Omit<MessageCreateParamsBase, "model" | "messages" | "system" | "tools" | "stream" | "compaction">
>;

export interface UsageReport {
  kind: "reply" | "summary";
  model: string;
  usage: Usage;
  /** The API's own figures. */
  apiUsage: BetaMessage["usage"];
  /** False when the stream broke off, so that the API may have billed more than this. */
  isComplete: boolean;
}

export interface ChatHandlerOptions<User extends ChatUser = ChatUser> {
  client: Pick<Anthropic, "beta">;
  model: PerRequest<MessageCreateParamsBase["model"], User>;
  /** 32 characters or more. A list rotates: the newest seals, and all of them open. */
  secret: string | string[] | undefined;
  /** Returns the user, null, or a response to send instead. `"public"` lets anyone in. */
  authorize: "public" | ((request: Request) => Awaitable<User | Response | null | undefined>);
  /** Keep it constant for a chat: a change drops its thinking. See `instructions`. */
  system?: PerRequest<string | BetaTextBlockParam[] | undefined, User>;
  /** Tools with `run` run here, other custom tools in the browser, Anthropic's own in the API. */
  tools?: PerRequest<Tool[] | undefined, User>;
  /** What should hold now. Stated mid-conversation, so that it may change. */
  instructions?: PerRequest<string | undefined, User>;
  /** Names of the tools on offer now. Default: all. */
  activeTools?: PerRequest<string[] | undefined, User>;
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
  /** Other origins whose pages may call the route. Default: none. */
  allowedOrigins?: string[];
  /** Whether a message may refer to this file of the Files API. Default: no. */
  allowFile?: (fileId: string, context: ChatContext<User>) => Awaitable<boolean>;
  onUsage?: (report: UsageReport, context: ChatContext<User>) => unknown;
  /** Failures, with the original as `cause`, and dropped thinking. Default: `console.error`. */
  onError?: (error: ChatError, context: ChatContext<User> | undefined) => unknown;
}

const SECRET_HINT =
  "set `secret` to a random string of 32 characters or more, such as the output of `openssl rand -base64 32`";
const secret = v.pipe(v.string(SECRET_HINT), v.minLength(32, SECRET_HINT));

function positive(name: string): v.GenericSchema {
  const hint = `set \`${name}\` to a whole number above 0`;
  return v.optional(v.pipe(v.number(hint), v.integer(hint), v.minValue(1, hint)));
}

const optionsSchema = v.object({
  client: v.custom(
    (client) => typeof (client as Anthropic | undefined)?.beta?.messages?.stream === "function",
    "set `client` to an SDK client, such as `new Anthropic()`",
  ),
  model: v.custom(
    (model) => typeof model === "function" || (typeof model === "string" && model !== ""),
    'set `model` to a model name, such as "claude-opus-5-5"',
  ),
  secret: v.union([secret, v.pipe(v.array(secret), v.nonEmpty(SECRET_HINT))], SECRET_HINT),
  authorize: v.union(
    [v.literal("public"), v.function()],
    'set `authorize` to a function that returns the signed-in user or null, or to "public" to let anyone spend your API credit',
  ),
  thinkingMismatch: v.optional(
    v.picklist(["drop_block", "error"], 'set `thinkingMismatch` to "drop_block" or "error"'),
  ),
  maxBodyBytes: positive("maxBodyBytes"),
  summary: v.optional(v.object({ maxTokens: positive("summary.maxTokens") })),
});

export function checkOptions(options: object): void {
  // With every key present, a missing option gets its own hint and not a generic one.
  const absent = Object.keys(optionsSchema.entries).map((key) => [key, undefined]);
  const { issues } = v.safeParse(optionsSchema, { ...Object.fromEntries(absent), ...options });
  if (!issues) return;
  const hints = issues.map((issue) => issue.message).join("; ");
  throw new ChatError("misconfigured", `createChatHandler: ${hints}.`);
}

export async function resolve<T>(
  option: PerRequest<T, ChatUser>,
  context: ChatContext,
): Promise<T> {
  return typeof option === "function" ? (option as (context: ChatContext) => T)(context) : option;
}
