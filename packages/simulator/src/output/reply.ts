import { abandonedBlocks, callerOf, isBlank, isThinking } from "../api/blocks.ts";
import { findModel } from "../api/models.ts";
import type { Block } from "../api/schema.ts";
import type { Prompt } from "../prompt/prompt.ts";
import { CHARS_PER_TOKEN, countBlock, countText, sum } from "../prompt/tokens.ts";
import { forcesTool } from "../rules/parameters.ts";
import { digest } from "../signing/digest.ts";
import { extend, fingerprint } from "../signing/fingerprint.ts";
import { seal } from "../signing/seal.ts";
import type { Script, ScriptBlock } from "../types.ts";
import type { Dice } from "./dice.ts";
import { outputRoom, type Draft } from "./draft.ts";
import { writeAnswer, writeThought } from "./prose.ts";
import { cut } from "./text.ts";

const ID_PREFIXES: Record<string, string> = {
  tool_use: "toolu_",
  server_tool_use: "srvtoolu_",
  mcp_tool_use: "mcptoolu_",
};

export function draftReply(prompt: Prompt, script: Script, dice: Dice): Draft {
  const plan = script.content ? script : planReply(prompt, script.text, dice);
  const incomplete = new Set<Block>();
  const content = (plan.content ?? []).map((scripted) => {
    const { incomplete: isIncomplete, ...fields } =
      typeof scripted === "string" ? { type: "text", text: scripted, incomplete: false } : scripted;
    const block = fillIn(fields, prompt, dice);
    if (isIncomplete) incomplete.add(block);
    return block;
  });
  const { costs, history } = sign(content, incomplete, prompt, dice);
  const callsTool = content.some((block) => block.type === "tool_use");
  const isOpen = (id: string | undefined): boolean => prompt.openCalls.some((it) => it.id === id);
  return {
    content,
    incomplete,
    history,
    isFromCode: callsTool && content.every((block) => isOpen(callerOf(block))),
    stopReason: script.stopReason ?? plan.stopReason ?? (callsTool ? "tool_use" : "end_turn"),
    outputTokens: sum(content, (block) => countBlock(block, costs)),
    thinkingTokens: sum([...costs.values()], (tokens) => tokens),
  };
}

function planReply(prompt: Prompt, text: string | undefined, dice: Dice): Script {
  const { body, model, entries } = prompt;
  const thinks = body.thinking
    ? ["adaptive", "enabled"].includes(body.thinking.type)
    : model.preservesThinking;
  const thought = thinks ? writeThought(entries) : "";
  const opening = (thinking: string): ScriptBlock[] =>
    thinks ? [{ type: "thinking", thinking }] : [];

  if (text !== undefined) return { content: [...opening(thought), text] };
  if (forcesTool(prompt)) {
    const name = body.tool_choice?.name ?? body.tools?.[0]?.name;
    return { content: [{ type: "tool_use", name, input: {} }] };
  }
  const answer = writeAnswer(entries, dice);
  const room = outputRoom(prompt);
  const left = room.tokens - countText(thought);
  if (countText(answer) <= left) return { content: [...opening(thought), answer] };
  return {
    stopReason: room.stopReason,
    content:
      left > 0
        ? [...opening(thought), cut(answer, left * CHARS_PER_TOKEN)]
        : opening(cut(thought, room.tokens * CHARS_PER_TOKEN)),
  };
}

/** Adds the fields that a script may leave out. */
function fillIn(fields: Record<string, unknown>, prompt: Prompt, dice: Dice): Block {
  const type = String(fields.type);
  const block = { ...fields };
  if (type in ID_PREFIXES) block.id ??= dice.id(ID_PREFIXES[type]);
  if (type === "tool_use") block.caller ??= { type: "direct" };
  if (type === "thinking") block.thinking ??= writeThought(prompt.entries);
  return block as Block;
}

/** Signs thinking in place, each block against the reply as a client should send it back. */
function sign(
  content: Block[],
  incomplete: ReadonlySet<Block>,
  prompt: Prompt,
  dice: Dice,
): { costs: Map<Block, number>; history: string } {
  const leftOut = new Set([...incomplete, ...abandonedBlocks(content)]);
  const isKeptThinking = (block: Block | undefined): boolean =>
    isThinking(block) && !leftOut.has(block);
  const position = { ...prompt.binding.position };
  const costs = new Map<Block, number>();
  let model = prompt.model.name;

  for (const [i, block] of content.entries()) {
    if (block.type === "fallback") {
      model = findModel(Object(block.to).model ?? prompt.body.model).name;
    }
    if (!isThinking(block)) {
      if (leftOut.has(block) || isBlank(block)) continue;
      position.history = extend(position.history, fingerprint("assistant", block, prompt.setup));
      continue;
    }
    const isRedacted = block.type === "redacted_thinking";
    const thought = isRedacted ? writeThought(prompt.entries) : block.thinking;
    const shown = !isRedacted && showsThinking(prompt) ? thought : "";
    const id = dice.id();
    const signature = seal(block.type, {
      ...position,
      model,
      text: digest(shown),
      tokens: countText(thought),
      joined: [isKeptThinking(content[i - 1]), isKeptThinking(content[i + 1])],
      // Last, so that two signatures end differently, as real ones do.
      id,
    });
    costs.set(block, countText(thought));
    if (!leftOut.has(block)) position.previous = id;
    if (isRedacted) block.data = signature;
    else
      Object.assign(block, { thinking: shown, signature: incomplete.has(block) ? "" : signature });
  }
  return { costs, history: position.history };
}

function showsThinking({ body: { thinking }, model }: Prompt): boolean {
  const display = thinking && "display" in thinking ? thinking.display : undefined;
  return display ? display !== "omitted" : model.showsThinking;
}
