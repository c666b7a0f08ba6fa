import { ChatError, type ChatErrorCode } from "../protocol/errors.ts";
import { checkSender, readBody } from "./admit.ts";
import type { Call } from "./call.ts";
import { checkOptions } from "./check-options.ts";
import { eventStream, type Producer } from "./runs/event-stream.ts";
import { prepareModelCall } from "./model/model-call.ts";
import type { ChatContext, ChatHandlerOptions, ChatUser } from "./options.ts";
import { parseRequest } from "./schema.ts";
import { createSeals } from "./seals.ts";
import { prepareToolCall } from "./tools/tool-call.ts";

const STATUS: Partial<Record<ChatErrorCode, number>> = {
  "bad-request": 400,
  "context-overflow": 400,
  "seal-invalid": 400,
  unauthorized: 401,
  "cross-site": 403,
  "call-refused": 403,
  "file-rejected": 403,
  "body-too-large": 413,
};

/** One stateless route for replies, summaries and server tools. Any instance serves any request. */
export function createChatHandler<User extends ChatUser = ChatUser>(
  handlerOptions: ChatHandlerOptions<User>,
): (request: Request) => Promise<Response> {
  checkOptions(handlerOptions);
  const options = handlerOptions as unknown as ChatHandlerOptions;
  const seals = createSeals([options.secret!].flat());
  const maxBytes = options.maxBodyBytes ?? 32 * 1024 * 1024;

  return async (request) => {
    let context: ChatContext | undefined;
    const report = (error: ChatError): void => void reportError(options, error, context);
    try {
      checkSender(request, options.allowedOrigins);
      const user = await identify(request, options.authorize);
      if (!("id" in user)) return user;
      const body = parseRequest(await readBody(request, maxBytes));
      context = { user, chatId: body.chatId, setup: body.setup, body: body.body ?? {} };
      const call: Call = { options, context, seals, maxBytes, report };
      return body.kind === "tool"
        ? eventStream(request, guarded(call, await prepareToolCall(call, body)))
        : eventStream(request, guarded(call, await prepareModelCall(call, body)), body.throttle);
    } catch (thrown) {
      const error = masked(thrown);
      const status = STATUS[error.code] ?? 500;
      // Anyone can cause a refusal. Only those of an admitted user are worth a log line.
      if (context || status === 500) report(error);
      return Response.json({ error }, { status, headers: { "cache-control": "no-store" } });
    }
  };
}

async function identify(
  request: Request,
  authorize: ChatHandlerOptions["authorize"],
): Promise<ChatUser | Response> {
  const user = authorize === "public" ? { id: "public" } : await authorize(request);
  if (!user) throw new ChatError("unauthorized", "Sign in to chat.");
  if (user instanceof Response) return user;
  // Without an id, every user could open every other user's seals.
  if (typeof user.id === "number" || (typeof user.id === "string" && user.id)) return user;
  throw new ChatError("misconfigured", "`authorize` must return a user with an `id`, or null.");
}

/** Once the response has started, a failure is its last event. */
function guarded(call: Call, produce: Producer): Producer {
  return (emit, signal) =>
    produce(emit, signal).catch((thrown: unknown) => {
      if (signal.aborted) return;
      const error = masked(thrown);
      call.report(error);
      emit({ type: "error", error: error.toJSON() });
    });
}

function masked(thrown: unknown): ChatError {
  if (thrown instanceof ChatError) return thrown;
  return new ChatError("server-error", "The chat route failed. Its log says why.", {}, thrown);
}

async function reportError(
  { onError }: ChatHandlerOptions,
  error: ChatError,
  context: ChatContext | undefined,
): Promise<void> {
  try {
    if (onError) await onError(error, context);
    else console.error(error);
  } catch (thrown) {
    console.error(thrown);
  }
}
