import { BETA } from "../api/betas.ts";
import { referencedTools } from "../api/blocks.ts";
import type { Call } from "../api/call.ts";
import { reject } from "../api/errors.ts";
import type { Tool, ToolChange } from "../api/schema.ts";
import type { Entry } from "../prompt/entries.ts";
import { describeTool } from "../signing/fingerprint.ts";

const MAX_TOOLS = 10_000;
const MAX_TOOL_CHARS = 4 * 1024 * 1024;

type Toolbox = Map<string, { definition: Tool; isOn: boolean }>;

/** Checks the conversation's tool changes and returns their net effect on `tools`. */
export function applyToolChanges({ body, betas }: Call, entries: Entry[]): ToolChange[] {
  const declared = declare(body.tools ?? []);
  const toolbox = new Map(declared);
  const requireKnown = (name: string, path: string): void => {
    if (toolbox.has(name)) return;
    reject(`${path}: no tool named '${name}' is declared`, "tool_reference_unresolved");
  };

  for (const { block, path } of entries) {
    if (block.type === "compaction") {
      for (const change of block.tool_changes ?? []) apply(toolbox, change, path);
    } else if (block.type === "tool_addition" || block.type === "tool_removal") {
      const isReference = block.tool.type !== "tool_definition";
      const hasBeta =
        betas.includes(BETA.inlineTools) || (isReference && betas.includes(BETA.toolReferences));
      if (!hasBeta)
        reject(`${path}: \`${block.type}\` requires anthropic-beta: ${BETA.inlineTools}`);
      if (block.tool.type === "tool_reference") requireKnown(block.tool.name, path);
      apply(toolbox, block, path);
    } else {
      for (const name of referencedTools(block)) requireKnown(name, path);
    }
  }

  const available = [...toolbox.values()].filter((tool) => tool.isOn);
  if (available.length > MAX_TOOLS || JSON.stringify(available).length > MAX_TOOL_CHARS) {
    reject("The available tools exceed 10,000 tools or 4 MB", "available_tools_limit_exceeded");
  }
  return difference(declared, toolbox);
}

function declare(tools: Tool[]): Toolbox {
  const toolbox: Toolbox = new Map();
  for (const definition of tools) {
    if (!definition.name) continue;
    if (toolbox.has(definition.name)) reject("tools: Tool names must be unique.");
    toolbox.set(definition.name, { definition, isOn: !definition.defer_loading });
  }
  return toolbox;
}

function apply(toolbox: Toolbox, { type, tool }: ToolChange, path: string): void {
  if (tool.type === "tool_reference") {
    const known = toolbox.get(tool.name);
    if (known) toolbox.set(tool.name, { ...known, isOn: type === "tool_addition" });
  } else if (tool.type === "tool_definition" && tool.definition.name) {
    const { definition } = tool;
    const name = tool.definition.name;
    const known = toolbox.get(name)?.definition;
    if (known && (known.type ?? "custom") !== (definition.type ?? "custom")) {
      reject(`${path}: the name '${name}' belongs to another kind of tool`, "tool_name_conflict");
    }
    toolbox.set(name, { definition, isOn: true });
  }
}

function difference(declared: Toolbox, current: Toolbox): ToolChange[] {
  return [...current].flatMap(([name, tool]): ToolChange[] => {
    const original = declared.get(name);
    if (tool === original) return [];
    const { definition, isOn } = tool;
    if (isOn && describeTool(definition) !== describeTool(original?.definition)) {
      return [{ type: "tool_addition", tool: { type: "tool_definition", definition } }];
    }
    if (isOn === (original?.isOn ?? false)) return [];
    return [
      { type: isOn ? "tool_addition" : "tool_removal", tool: { type: "tool_reference", name } },
    ];
  });
}
