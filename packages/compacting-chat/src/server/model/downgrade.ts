import type { BetaMessageParam } from "@anthropic-ai/sdk/resources/beta/messages/messages";
import { textBlock } from "../../protocol/blocks.ts";
import type { Block } from "../../protocol/wire.ts";
import type { Tool } from "../options.ts";
import { type Setup, systemBlocks } from "../setup.ts";
import { mapObjects } from "./nested-blocks.ts";
import type { Support } from "./support.ts";

// A saved chat outlives the model, the cloud and the tools that it began with. What today's cannot
// take is changed here, for one request, so that the chat is whole again after a change back.

const SUMMARY_OPENING = "This is a summary of the conversation so far:";

/** The history, and for each of its messages the index that it had before. */
export function downgradeHistory(
  history: BetaMessageParam[],
  setup: Setup,
  support: Support,
): { messages: BetaMessageParam[]; origins: number[] } {
  const origins = [...history.keys()].filter(
    (index) => support.systemMessages || history[index]!.role !== "system",
  );
  const messages = origins.map((index) => withReadableSummary(history[index]!, support));
  return { messages: support.unnamedTools ? messages : withoutGoneTools(messages, setup), origins };
}

/**
 * With no system messages, the instructions go into the system prompt and the inactive tools are
 * left out. That costs no thinking, because such models do not preserve theirs.
 */
export function downgradeSetup(setup: Setup, { systemMessages }: Support): Setup {
  if (systemMessages) return setup;
  const { system, instructions, tools, activeTools } = setup;
  return {
    ...setup,
    system: [...systemBlocks(system), ...systemBlocks(instructions)],
    tools: activeTools ? tools.flatMap((tool) => offered(tool, activeTools)) : tools,
    instructions: undefined,
    activeTools: undefined,
  };
}

function offered(tool: Tool, activeTools: string[]): Tool[] {
  if (!("name" in tool)) return [tool];
  const isDeferred = "defer_loading" in tool && tool.defer_loading === true;
  if (!activeTools.includes(tool.name)) return isDeferred ? [tool] : [];
  return [isDeferred ? { ...tool, defer_loading: undefined } : tool];
}

function withReadableSummary(message: BetaMessageParam, support: Support): BetaMessageParam {
  const [block] = message.content as Block[];
  if (block?.type !== "compaction") return message;
  const takesChanges = support.inlineTools && support.systemMessages;
  if (support.compaction && (takesChanges || !block.tool_changes)) return message;
  return { role: "user", content: [textBlock(`${SUMMARY_OPENING}\n\n${block.content}`)] };
}

function withoutGoneTools(messages: BetaMessageParam[], { tools }: Setup): BetaMessageParam[] {
  const names = new Set(tools.map((tool) => Object(tool).name as unknown));
  const isGone = (value: unknown): boolean =>
    Object(value).type === "tool_reference" && !names.has(Object(value).tool_name);

  return mapObjects(messages, (object) => {
    const { type, content, tool_references: found } = object;
    if (Array.isArray(found) && found.some(isGone)) {
      return { ...object, tool_references: found.filter((reference) => !isGone(reference)) };
    }
    if (type !== "tool_result" || !Array.isArray(content) || !content.some(isGone)) return object;
    const rest = content.filter((part) => !isGone(part));
    return { ...object, content: rest.length > 0 ? rest : "That tool is no longer available." };
  });
}
