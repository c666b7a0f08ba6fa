import { isBlank, referencedTools } from "../api/blocks.ts";
import type { Block, Body, Tool } from "../api/schema.ts";
import { canonical, digest } from "./digest.ts";

/** What precedes the messages. */
export interface Setup {
  system: string;
  tools: string;
  deferred: Map<string, Tool>;
}

export function readSetup({ system = [], tools = [] }: Body): Setup {
  const loaded = tools.filter((tool) => !tool.defer_loading);
  const deferred = tools.filter((tool) => tool.defer_loading);
  return {
    system: digest(canonical(system.filter((block) => !isBlank(block)).map(normalize))),
    tools: digest(loaded.map(describeTool).sort().join()),
    deferred: new Map(deferred.map((tool) => [tool.name ?? "", tool])),
  };
}

export function describeTool(tool: Tool | undefined): string {
  return canonical({ ...tool, cache_control: undefined });
}

export function digestSetup(setup: Setup, referenced: string[]): string {
  return digest(setup.system + setup.tools + describeDeferred(setup, referenced));
}

/** Equal for two blocks unless replacing one with the other counts as an edit. */
export function fingerprint(speaker: string, block: Block, setup: Setup): string {
  const definitions = describeDeferred(setup, referencedTools(block));
  return digest(speaker + canonical(normalize(block)) + definitions);
}

export function extend(history: string, print: string): string {
  return digest(history + print);
}

function describeDeferred(setup: Setup, names: string[]): string {
  return names.map((name) => describeTool(setup.deferred.get(name))).join();
}

function normalize(block: Block): object {
  const bare = { ...block, cache_control: undefined };
  if (block.type === "text") return { ...bare, text: block.text.trim() };
  if (block.type === "tool_result") return { ...bare, content: block.content?.map(normalize) };
  return bare;
}
