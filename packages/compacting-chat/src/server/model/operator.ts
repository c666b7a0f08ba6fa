import type {
  BetaMessageParam,
  BetaSystemMessageParam,
} from "@anthropic-ai/sdk/resources/beta/messages/messages";
import { openServerCalls, textBlock } from "../../protocol/blocks.ts";
import type { Block } from "../../protocol/wire.ts";
import type { Setup } from "../setup.ts";

export type OperatorBlock = Exclude<BetaSystemMessageParam["content"], string | undefined>[number];

const REPLACED = "The instructions given earlier in this conversation are replaced by these:";
const WITHDRAWN = "The instructions given earlier in this conversation no longer apply.";

/** What a system message must say so that the history ends with the setup in force. */
export function missingStatement(history: BetaMessageParam[], setup: Setup): OperatorBlock[] {
  if (!acceptsStatement(history)) return [];
  const stated = statementsIn(history);
  return [...instructionChange(stated, setup.instructions), ...toolChanges(stated, setup)];
}

/** Everything that the operator has said, as far as this history shows. */
export function statementsIn(history: BetaMessageParam[]): Block[] {
  return history.flatMap(({ role, content }, index): Block[] => {
    const blocks = content as Block[];
    if (role === "system") return blocks;
    const summary = index === 0 ? blocks[0] : undefined;
    return summary?.type === "compaction" ? ((summary.tool_changes ?? []) as Block[]) : [];
  });
}

export function namesDeclaredTools(statement: OperatorBlock[], { tools }: Setup): boolean {
  const named = statement.flatMap((block) =>
    "tool" in block && "name" in block.tool ? [block.tool.name] : [],
  );
  return named.every((name) => tools.some((tool) => "name" in tool && tool.name === name));
}

/** While a call of Anthropic's own tools is open, nothing but tool results may follow it. */
function acceptsStatement(history: BetaMessageParam[]): boolean {
  const blocks = history.flatMap(({ content }) => content as Block[]);
  return history.at(-1)?.role === "user" && openServerCalls(blocks).length === 0;
}

function instructionChange(stated: Block[], instructions: string | undefined): OperatorBlock[] {
  const last = stated.findLast((block) => block.type === "text")?.text ?? WITHDRAWN;
  const wanted = instructions?.trim() || WITHDRAWN;
  if (wanted === last) return [];
  const replaces = last !== WITHDRAWN && wanted !== WITHDRAWN;
  return (replaces ? [REPLACED, wanted] : [wanted]).map(textBlock);
}

function toolChanges(stated: Block[], { tools, activeTools }: Setup): OperatorBlock[] {
  const declared = new Map(
    tools.flatMap((tool) =>
      "name" in tool
        ? [[tool.name, !("defer_loading" in tool && tool.defer_loading)] as const]
        : [],
    ),
  );
  const active = new Map(declared);
  for (const block of stated) {
    if (block.type !== "tool_addition" && block.type !== "tool_removal") continue;
    if ("name" in block.tool) active.set(block.tool.name, block.type === "tool_addition");
  }
  return [...declared].flatMap(([name, byDefault]): OperatorBlock[] => {
    const wanted = activeTools?.includes(name) ?? byDefault;
    if (wanted === active.get(name)) return [];
    const tool = { type: "tool_reference", name } as const;
    return [{ type: wanted ? "tool_addition" : "tool_removal", tool }];
  });
}
