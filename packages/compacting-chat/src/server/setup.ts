import type { BetaTextBlockParam } from "@anthropic-ai/sdk/resources/beta/messages/messages";
import type { Call } from "./call.ts";
import { type Params, resolve, type Tool } from "./options.ts";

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
  const [model, system, tools, instructions, activeTools, params = {}] = await Promise.all([
    resolve(options.model, context),
    resolve(options.system, context),
    resolve(options.tools, context),
    resolve(options.instructions, context),
    resolve(options.activeTools, context),
    resolve(options.params, context),
  ]);
  return { model, system, tools: tools ?? [], instructions, activeTools, params };
}
