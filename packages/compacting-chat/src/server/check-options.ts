import type Anthropic from "@anthropic-ai/sdk";
import * as v from "valibot";
import { ChatError } from "../protocol/errors.ts";
import type { ChatHandlerOptions } from "./options.ts";
import { RECALL_TOOLS, recallClash } from "./tools/recall-tools.ts";

const RUNS_IN_THE_API = /^(web_search|web_fetch|code_execution|tool_search)/;
const SECRET_HINT =
  "set `secret` to a random string of 32 characters or more, such as the output of `openssl rand -base64 32`";
const secret = v.pipe(v.string(), v.minLength(32));

function positive(name: string): v.GenericSchema {
  const hint = `set \`${name}\` to a whole number above 0`;
  return v.optional(v.pipe(v.number(hint), v.integer(hint), v.minValue(1, hint)));
}

function shaped(name: string, shape: string, ...schemas: v.GenericSchema[]): v.GenericSchema {
  const fits = (value: unknown): boolean => schemas.some((schema) => v.is(schema, value));
  return v.optional(v.custom(fits, `set \`${name}\` to ${shape}`));
}

function perRequest(name: string, shape: string, schema: v.GenericSchema): v.GenericSchema {
  return shaped(name, `${shape}, or to a function`, schema, v.function());
}

const names = v.array(v.string());
const objects = v.array(v.object({}));

const optionsSchema = v.object({
  client: v.custom(
    (client) => typeof (client as Anthropic | undefined)?.beta?.messages?.stream === "function",
    "set `client` to an SDK client, such as `new Anthropic()`",
  ),
  model: v.custom(
    (model) => typeof model === "function" || (typeof model === "string" && model !== ""),
    'set `model` to a model name, such as "claude-opus-5-5"',
  ),
  authorize: v.union(
    [v.literal("public"), v.function()],
    'set `authorize` to a function that returns the signed-in user or null, or to "public" to let anyone spend your API credit',
  ),
  thinkingMismatch: v.optional(
    v.picklist(["drop_block", "error"], 'set `thinkingMismatch` to "drop_block" or "error"'),
  ),
  system: perRequest("system", "text or text blocks", v.union([v.string(), objects])),
  tools: perRequest("tools", "a list of tools", objects),
  instructions: perRequest("instructions", "text", v.string()),
  activeTools: perRequest("activeTools", "a list of tool names", names),
  needsApproval: perRequest("needsApproval", "a list of tool names", names),
  recall: shaped("recall", "true or false", v.boolean()),
  params: perRequest("params", "an object", v.object({})),
  allowedOrigins: shaped("allowedOrigins", "a list of origins", names),
  retrieve: shaped("retrieve", "a function", v.function()),
  allowFile: shaped("allowFile", "a function", v.function()),
  database: shaped(
    "database",
    "the result of `sqliteDatabase` or `postgresDatabase`",
    v.object({ internal: v.object({}) }),
  ),
  waitUntil: shaped("waitUntil", "a function", v.function()),
  allowUrl: shaped("allowUrl", "a function", v.function()),
  onUsage: shaped("onUsage", "a function", v.function()),
  onError: shaped("onError", "a function", v.function()),
  maxBodyBytes: positive("maxBodyBytes"),
  maxBytesInFlight: positive("maxBytesInFlight"),
  summary: v.optional(v.object({ maxTokens: positive("summary.maxTokens") })),
});

export function checkOptions(options: object): void {
  // With every key present, a missing option gets its own hint and not a generic one.
  const absent = Object.keys(optionsSchema.entries).map((key) => [key, undefined]);
  const { issues } = v.safeParse(optionsSchema, { ...Object.fromEntries(absent), ...options });
  const hints = issues?.map(({ message }) => message) ?? conflicts(options as ChatHandlerOptions);
  if (hints[0]) throw new ChatError("misconfigured", `createChatHandler: ${hints.join("; ")}.`);
}

/** Left for the first request, since a build such as Next's loads the route without its secrets. */
export function checkSecret({ secret: given }: ChatHandlerOptions): void {
  if (v.is(v.pipe(v.array(secret), v.nonEmpty()), [given].flat())) return;
  throw new ChatError("misconfigured", `createChatHandler: ${SECRET_HINT}.`);
}

function conflicts(options: ChatHandlerOptions): string[] {
  const clash = options.recall && Array.isArray(options.tools) && recallClash(options.tools);
  if (clash) return [clash];
  if (!options.database || options.authorize !== "public") return unguarded(options);
  return [
    'with a `database`, `authorize` must tell users apart: under "public", everyone would share all chats',
  ];
}

/** A name that matches no call would let its tool run with no approval. */
function unguarded({ tools = [], needsApproval, recall }: ChatHandlerOptions): string[] {
  if (!Array.isArray(tools) || !Array.isArray(needsApproval)) return [];
  const callable = [...tools, ...(recall ? RECALL_TOOLS : [])].filter(
    ({ type }) => !RUNS_IN_THE_API.test(type ?? ""),
  );
  return needsApproval
    .filter((name) => !callable.some((tool) => "name" in tool && tool.name === name))
    .map(
      (name) =>
        `\`needsApproval\` names "${name}", which is no browser or server tool in \`tools\``,
    );
}
