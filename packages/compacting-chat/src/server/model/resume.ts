import type {
  BetaMessage,
  BetaMessageParam,
} from "@anthropic-ai/sdk/resources/beta/messages/messages";
import { openServerCalls } from "../../protocol/blocks.ts";
import { ChatError } from "../../protocol/errors.ts";
import type { Block, ModelRequest } from "../../protocol/wire.ts";
import type { Call } from "../call.ts";
import type { Container } from "./container.ts";

// The API runs whatever call of its own tools, or of an MCP server, a history leaves open. So a
// turn goes on from there with a seal alone.

export async function sealResume(
  { seals, context }: Call,
  history: BetaMessageParam[],
  { content, stop_reason, container }: BetaMessage,
): Promise<string | undefined> {
  const isPaused = stop_reason === "pause_turn";
  if (!isPaused && stop_reason !== "tool_use") return undefined;
  const calls = openServerCalls([...assistantBlocks(history), ...content]);
  if (!isPaused && !calls[0] && !container) return undefined;
  const { user, chatId } = context;
  return seals.seal("resume", user, { chatId, calls, isPaused, containerId: container?.id });
}

/** Gives the history with its open calls as the model wrote them, and the container they run in. */
export async function openResume(
  { seals, context }: Call,
  request: ModelRequest,
  history: BetaMessageParam[],
): Promise<{ messages: BetaMessageParam[]; container?: Container }> {
  const { role } = request.messages.at(-1)!;
  if (role === "summary" || role === "operator") {
    throw new ChatError("bad-request", "A reply cannot follow a summary or an instruction alone.");
  }
  const opened = request.resume
    ? await seals.open("resume", context.user, request.resume)
    : undefined;
  const sealed = opened?.chatId === context.chatId ? opened : undefined;
  const genuine = new Map<Block, Block | undefined>(
    openServerCalls(assistantBlocks(history)).map((call) => [
      call,
      sealed?.calls.find(({ id }) => id === call.id),
    ]),
  );
  const messages = history.map((message, index) => {
    if (message.role !== "assistant") return message;
    const content = (message.content as Block[]).map((block) =>
      genuine.has(block) ? genuine.get(block) : block,
    );
    if (content.includes(undefined) || (index === history.length - 1 && !sealed?.isPaused)) {
      const reason = "The turn cannot be resumed: its seal is missing, expired or altered.";
      throw new ChatError("seal-invalid", reason, { indexes: [index] });
    }
    return { ...message, content } as BetaMessageParam;
  });
  const id = sealed?.containerId;
  return { messages, container: id === undefined ? undefined : { id } };
}

function assistantBlocks(history: BetaMessageParam[]): Block[] {
  return history.flatMap(({ role, content }) => (role === "assistant" ? (content as Block[]) : []));
}
