import * as z from "zod";
import { reject } from "./errors.ts";

const cacheControl = z
  .strictObject({ type: z.literal("ephemeral"), ttl: z.enum(["5m", "1h"]).optional() })
  .nullish();
const unchecked = z.unknown().optional();
const tagged = z.looseObject({ type: z.string() });
const toolId = z.string().regex(/^[\w-]+$/);
const effort = z.enum(["low", "medium", "high", "xhigh", "max"]).nullish();

function block<Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) {
  return z.strictObject({ type: z.literal(type), cache_control: cacheControl, ...shape });
}

/** A list of blocks, for which a string is shorthand. */
function blocks<Item extends z.ZodType>(item: Item) {
  const expand = (value: unknown): unknown => {
    if (typeof value !== "string") return value;
    return value ? [{ type: "text", text: value }] : [];
  };
  return z.preprocess(expand, z.array(item));
}

const tool = z
  .looseObject({
    type: z.string().nullish(),
    name: z
      .string()
      .regex(/^[\w-]{1,128}$/)
      .optional(),
    input_schema: z.looseObject({ type: z.literal("object") }).optional(),
    defer_loading: z.boolean().optional(),
    cache_control: cacheControl,
  })
  .refine((it) => (it.type ?? "custom") !== "custom" || (it.name && it.input_schema), {
    error: "A custom tool needs `name` and `input_schema`",
  });

const toolTarget = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal("tool_reference"), name: z.string() }),
  z.strictObject({ type: z.literal("tool_definition"), definition: tool }),
  z.looseObject({ type: z.enum(["mcp_tool_reference", "mcp_toolset_reference"]) }),
]);
const toolAddition = block("tool_addition", { tool: toolTarget });
const toolRemoval = block("tool_removal", {
  tool: toolTarget.refine((it) => it.type !== "tool_definition", "Remove a tool by reference"),
});
const toolChange = z.discriminatedUnion("type", [toolAddition, toolRemoval]);

function base64<const Types extends readonly string[]>(mediaTypes: Types) {
  return z.strictObject({
    type: z.literal("base64"),
    media_type: z.enum(mediaTypes),
    data: z.string(),
  });
}

const remote = z.looseObject({ type: z.enum(["url", "file"]) });
const text = block("text", { text: z.string(), citations: z.array(tagged).nullish() });
const image = block("image", {
  source: z.discriminatedUnion("type", [
    base64(["image/jpeg", "image/png", "image/gif", "image/webp"]),
    remote,
  ]),
  transformations: unchecked,
});
const document = block("document", {
  source: z.discriminatedUnion("type", [
    base64(["application/pdf"]),
    z.looseObject({ type: z.enum(["text", "content"]) }),
    remote,
  ]),
  title: z.string().nullish(),
  context: z.string().nullish(),
  citations: unchecked,
});
const searchResult = block("search_result", {
  source: z.string(),
  title: z.string(),
  content: z.array(text),
  citations: unchecked,
});
const compaction = block("compaction", {
  content: z.string().nullish(),
  signature: z.string().nullish(),
  encrypted_content: z.string().nullish(),
  tool_changes: z.array(toolChange).nullish(),
});
const resultPart = z.discriminatedUnion("type", [
  text,
  image,
  document,
  searchResult,
  block("tool_reference", { tool_name: z.string() }),
  z.looseObject({ type: z.literal("browser_state") }),
]);

const userBlock = z.discriminatedUnion("type", [
  text,
  image,
  document,
  searchResult,
  compaction,
  block("container_upload", { file_id: z.string() }),
  block("tool_result", {
    tool_use_id: toolId,
    content: blocks(resultPart).optional(),
    is_error: z.boolean().optional(),
    status: unchecked,
    toolset_name: unchecked,
  }),
]);

const call = { id: toolId, name: z.string(), input: z.looseObject({}) };
const assistantBlock = z.discriminatedUnion("type", [
  text,
  document,
  compaction,
  z.strictObject({ type: z.literal("thinking"), thinking: z.string(), signature: z.string() }),
  z.strictObject({ type: z.literal("redacted_thinking"), data: z.string() }),
  block("tool_use", { ...call, caller: unchecked, toolset_name: unchecked }),
  z.looseObject({ type: z.enum(["server_tool_use", "mcp_tool_use"]), ...call }),
  z.looseObject({
    type: z.enum([
      "web_search_tool_result",
      "web_fetch_tool_result",
      "advisor_tool_result",
      "code_execution_tool_result",
      "bash_code_execution_tool_result",
      "text_editor_code_execution_tool_result",
      "tool_search_tool_result",
      "mcp_tool_result",
    ]),
    tool_use_id: toolId,
  }),
  z.looseObject({ type: z.enum(["fallback", "connector_text", "mcp_tool_listing"]) }),
]);

const message = z.discriminatedUnion("role", [
  z.strictObject({ role: z.literal("user"), content: blocks(userBlock) }),
  z.strictObject({ role: z.literal("assistant"), content: blocks(assistantBlock) }),
  z.strictObject({
    role: z.literal("system"),
    content: blocks(z.discriminatedUnion("type", [text, toolAddition, toolRemoval])),
    clear_at: z.enum(["never", "next_user_message"]).nullish(),
    output_config: z.strictObject({ effort }).nullish(),
  }),
]);

const thinkingOn = {
  display: z.enum(["summarized", "omitted", "updates", "titles"]).nullish(),
  block_binding: z
    .strictObject({ prefix_mismatch_behavior: z.enum(["error", "drop_block"]).nullish() })
    .nullish(),
};

const countBody = z.strictObject({
  model: z.string(),
  messages: z.array(message).min(1, "at least one message is required"),
  system: blocks(text).optional(),
  tools: z.array(tool).optional(),
  tool_choice: z
    .looseObject({ type: z.enum(["auto", "any", "tool", "none"]), name: z.string().optional() })
    .optional(),
  thinking: z
    .discriminatedUnion("type", [
      z.strictObject({ type: z.literal("adaptive"), ...thinkingOn }),
      z.strictObject({
        type: z.literal("enabled"),
        budget_tokens: z.int().min(1024),
        ...thinkingOn,
      }),
      z.strictObject({ type: z.enum(["disabled", "between_tools"]) }),
    ])
    .optional(),
  compaction: z
    .strictObject({ type: z.literal("summarize"), instructions: z.string().max(16_384).nullish() })
    .nullish(),
  output_config: z
    .strictObject({
      effort,
      format: unchecked,
      task_budget: z.looseObject({ remaining: z.number().nullish() }).nullish(),
    })
    .optional(),
  context_management: z.looseObject({ edits: z.array(tagged).optional() }).nullish(),
  cache_control: cacheControl,
  billing_policy: unchecked,
  mcp_servers: unchecked,
  output_format: unchecked,
  resumption: unchecked,
  speed: unchecked,
});

const createBody = countBody.extend({
  max_tokens: z.int().min(1),
  stream: z.boolean().optional(),
  stop_sequences: z.array(z.string()).optional(),
  temperature: z.number().optional(),
  top_p: z.number().optional(),
  top_k: z.number().optional(),
  container: z.union([z.string(), z.looseObject({ id: z.string().nullish() })]).nullish(),
  diagnostics: unchecked,
  fallback_credit_token: unchecked,
  fallbacks: unchecked,
  inference_geo: unchecked,
  metadata: unchecked,
  server_timeout_minutes: unchecked,
  service_tier: unchecked,
  thread: unchecked,
});

export type Body = z.infer<typeof createBody>;
export type Message = z.infer<typeof message>;
export type Role = Message["role"];
export type Block = Message["content"][number] | z.infer<typeof resultPart>;
export type BlockOf<Type extends Block["type"]> = Extract<Block, { type: Type }>;
export type Tool = z.infer<typeof tool>;
export type ToolChange = z.infer<typeof toolChange>;
export type CacheControl = NonNullable<z.infer<typeof cacheControl>>;

export function parseCreateBody(json: unknown): Body {
  return parse(createBody, json);
}

/** A token count is a request that asks for no output and ignores `compaction`. */
export function parseCountBody(json: unknown): Body {
  return { ...parse(countBody, json), max_tokens: 0, compaction: null };
}

function parse<Output>(schema: z.ZodType<Output>, json: unknown): Output {
  const result = schema.safeParse(json);
  return result.success ? result.data : reject(explain(result.error.issues[0]!, json));
}

/** Words an issue as the API does, whose paths name the type of each object they pass through. */
function explain(issue: z.core.$ZodIssue, json: unknown): string {
  const isExtra = issue.code === "unrecognized_keys";
  const path: string[] = [];
  let value = json;
  for (const key of isExtra ? [...issue.path, issue.keys[0]!] : issue.path) {
    const parent = Object(value) as Record<PropertyKey, unknown>;
    if (typeof parent.type === "string" && key !== "type") path.push(parent.type);
    path.push(String(key));
    value = parent[key];
  }
  const problem = value === undefined ? "Field required" : issue.message;
  return `${path.join(".") || "body"}: ${isExtra ? "Extra inputs are not permitted" : problem}`;
}
