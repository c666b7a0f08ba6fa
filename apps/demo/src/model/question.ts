import type {
  BetaContentBlockParam,
  BetaToolResultBlockParam,
} from "@anthropic-ai/sdk/resources/beta/messages/messages";
import type { SimulatedRequest } from "compacting-chat-simulator";
import { MODES, PERSONAS } from "../kitchen/prompts.ts";

/** What the simulated model makes of a request. */
export interface Question {
  text: string;
  /** What the person said before, as far as no summary has replaced it. */
  earlier: string[];
  hasSummary: boolean;
  hasFiles: boolean;
  /** Set when the request ends in the result of a tool call. */
  result?: { text: string; isError: boolean };
  isBrief: boolean;
  isThrifty: boolean;
  tools: string[];
}

type Content = string | BetaToolResultBlockParam["content"] | BetaContentBlockParam[];

export function readQuestion({ messages, system, tools = [] }: SimulatedRequest["body"]): Question {
  const said = messages.filter(({ role }) => role === "user").map(({ content }) => content);
  const texts = said.map((content) => textOf(content as Content)).filter(Boolean);
  const opening = messages[0]?.content ?? [];
  const latest = said.at(-1) ?? [];
  const blocks = typeof latest === "string" ? [] : (latest as BetaContentBlockParam[]);
  const last = blocks.at(-1);
  const instructions = messages.findLast(({ role }) => role === "system")?.content;
  return {
    text: texts.at(-1) ?? "",
    earlier: texts.slice(0, -1),
    hasSummary: typeof opening !== "string" && opening[0]?.type === "compaction",
    hasFiles: blocks.some(({ type }) => type === "image" || type === "document"),
    result:
      last?.type === "tool_result"
        ? { text: textOf(last.content), isError: last.is_error === true }
        : undefined,
    isBrief: textOf(instructions as Content).includes(MODES.brief.prompt),
    isThrifty: textOf(system).includes(PERSONAS.budget.prompt),
    tools: tools.flatMap((tool) => ("name" in tool ? [tool.name] : [])),
  };
}

function textOf(content: Content = []): string {
  if (typeof content === "string") return content;
  return content.flatMap((block) => (block.type === "text" ? [block.text] : [])).join("\n");
}
