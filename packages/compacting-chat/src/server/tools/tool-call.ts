import type { BetaRunnableTool } from "@anthropic-ai/sdk/lib/tools/BetaRunnableTool";
import type { ToolError } from "@anthropic-ai/sdk/lib/tools/ToolError";
import type { BetaToolUseBlock } from "@anthropic-ai/sdk/resources/beta/messages/messages";
import { isToolCall } from "../../protocol/blocks.ts";
import { ChatError, messageOf } from "../../protocol/errors.ts";
import { isRecallTool } from "../../protocol/recall.ts";
import type { Block, CallPlan, ToolOutcome, ToolRequest } from "../../protocol/wire.ts";
import type { Call } from "../call.ts";
import { openChat } from "../chats/serve-storage.ts";
import type { Producer } from "../runs/run.ts";
import type { Job } from "../runs/serve-run.ts";
import { resolveSetup, type Setup } from "../setup.ts";
import { createReporter, type ToolReporter } from "./reporter.ts";

/** Says how each call of a finished reply is to be answered, and seals those that run here. */
export function planCalls(call: Call, setup: Setup, content: Block[]): Promise<CallPlan[]> {
  const { options, seals, context } = call;
  const rule = options.needsApproval ?? [];
  return Promise.all(
    content.filter(isToolCall).map(async (use): Promise<CallPlan> => {
      const needsApproval = Array.isArray(rule)
        ? rule.includes(use.name)
        : await rule(use, context);
      const sealed = { chatId: context.chatId, call: use, needsApproval };
      const isRecall = isRecallCall(call, use);
      // Recall runs where the chat is.
      const runsHere = isRecall ? call.isStored : findRunnable(setup, use.name);
      const seal = runsHere ? await seals.seal("call", context.user, sealed) : undefined;
      return {
        id: use.id,
        seal,
        needsApproval: needsApproval || undefined,
        isRecall: isRecall || undefined,
      };
    }),
  );
}

/** The run has the id of the sealed call, so a call runs once however often it is posted. */
export async function toolJob(call: Call, request: ToolRequest): Promise<Job> {
  const { seals, context } = call;
  const sealed = await seals.open("call", context.user, request.seal);
  if (sealed?.chatId !== context.chatId) {
    throw new ChatError("call-refused", "The call is expired, altered or from another chat.");
  }
  if (sealed.needsApproval && !request.approved) {
    throw new ChatError("call-refused", "The call needs approval.");
  }
  const { id: runId, name: toolName } = sealed.call;
  return { kind: "tool", runId, toolName, prepare: () => prepareToolCall(call, sealed.call) };
}

async function prepareToolCall(call: Call, toolUse: BetaToolUseBlock): Promise<Producer> {
  if (isRecallCall(call, toolUse)) return prepareRecall(call, toolUse);
  const setup = await resolveSetup(call);
  const tool = findRunnable(setup, toolUse.name);
  if (!tool || setup.activeTools?.includes(tool.name) === false) {
    throw new ChatError("call-refused", "The tool is not available now.");
  }
  return async (emit, signal) => {
    const { reporter, getData } = createReporter(emit);
    const outcome = await runTool(call, tool, toolUse, { signal, reporter });
    emit({ type: "outcome", ...outcome, data: getData() });
  };
}

function isRecallCall({ options }: Call, { name }: BetaToolUseBlock): boolean {
  return options.recall === true && isRecallTool(name);
}

async function prepareRecall(call: Call, toolUse: BetaToolUseBlock): Promise<Producer> {
  const chat = await openChat(call);
  return async (emit, signal) => emit({ type: "outcome", ...(await chat.recall(toolUse, signal)) });
}

function findRunnable({ tools }: Setup, name: string): BetaRunnableTool | undefined {
  return tools.find((tool): tool is BetaRunnableTool => "run" in tool && tool.name === name);
}

async function runTool(
  call: Call,
  tool: BetaRunnableTool,
  toolUse: BetaToolUseBlock,
  context: { signal: AbortSignal; reporter: ToolReporter },
): Promise<ToolOutcome> {
  let input: unknown;
  try {
    input = tool.parse ? tool.parse(toolUse.input) : toolUse.input;
  } catch (error) {
    // Not masked: it speaks of the model's own input, and the model needs it to try again.
    return { content: `Invalid input: ${messageOf(error)}`, isError: true };
  }
  try {
    return { content: await tool.run(input, { toolUse, toolUseBlock: toolUse, ...context }) };
  } catch (error) {
    // A tool that gives up when it is stopped has not failed.
    context.signal.throwIfAborted();
    // By name, since an app can load the SDK twice, as ESM and as CommonJS.
    if (error instanceof Error && error.name === "ToolError") {
      return { content: (error as ToolError).content, isError: true };
    }
    call.report(new ChatError("tool-failed", `The tool "${tool.name}" threw.`, {}, error));
    return { content: "The tool failed.", isError: true };
  }
}
