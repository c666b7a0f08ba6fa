import type { BetaTextBlockParam } from "@anthropic-ai/sdk/resources/beta/messages/messages";
import { textBlock } from "../protocol/blocks.ts";
import { ChatError } from "../protocol/errors.ts";
import { READ_CHAT, SEARCH_CHAT } from "../protocol/recall.ts";
import type { Call } from "./call.ts";
import { type Params, resolve, type Tool } from "./options.ts";
import { withRecallTools } from "./tools/recall-tools.ts";

/** The handler's options as they hold for one request. */
export interface Setup {
  model: string;
  system: string | BetaTextBlockParam[] | undefined;
  tools: Tool[];
  instructions: string | undefined;
  activeTools: string[] | undefined;
  params: Params;
}

export async function resolveSetup({ options, context }: Call): Promise<Setup> {
  const [model, system, own = [], instructions, active, params = {}] = await Promise.all([
    resolve(options.model, context),
    resolve(options.system, context),
    resolve(options.tools, context),
    resolve(options.instructions, context),
    resolve(options.activeTools, context),
    resolve(options.params, context),
  ]);
  const tools = options.recall ? withRecallTools(own) : own;
  // Recall is always on offer: a list of the app's own tools must not turn it off.
  const activeTools = options.recall && active ? [...active, SEARCH_CHAT, READ_CHAT] : active;
  const isDeclared = (name: string): boolean =>
    tools.some((tool) => "name" in tool && tool.name === name);
  const unknown = activeTools?.find((name) => !isDeclared(name));
  if (unknown !== undefined) {
    throw new ChatError("misconfigured", `\`activeTools\` names "${unknown}", not in \`tools\`.`);
  }
  return { model, system, tools, instructions, activeTools, params };
}

export function systemBlocks(system: Setup["system"]): BetaTextBlockParam[] {
  if (typeof system !== "string") return system ?? [];
  return system.trim() ? [textBlock(system)] : [];
}
