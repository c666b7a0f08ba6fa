import { ChatError, type ChatErrorCode } from "../protocol/errors.ts";
import { checkSender, readBody } from "./admit.ts";
import { type Call, masked } from "./call.ts";
import { isStorageRequest } from "./chats/requests.ts";
import { serveStorage } from "./chats/serve-storage.ts";
import { storedJob } from "./chats/stored-job.ts";
import { checkOptions, checkSecret } from "./check-options.ts";
import { createMemoryBudget } from "./memory-budget.ts";
import { prepareModelCall } from "./model/model-call.ts";
import type { ChatContext, ChatHandlerOptions, ChatUser } from "./options.ts";
import { limitedUserOf } from "./refuse.ts";
import { memoryRuns } from "./runs/memory-runs.ts";
import type { Producer } from "./runs/run.ts";
import { joinRun, runKeyOf, startRun } from "./runs/serve-run.ts";
import { type ChatRequest, parseRequest } from "./schema.ts";
import { createSeals } from "./seals.ts";
import { toolJob } from "./tools/tool-call.ts";

const STATUS: Partial<Record<ChatErrorCode, number>> = {
  "bad-request": 400,
  "context-overflow": 400,
  "seal-invalid": 400,
  unauthorized: 401,
  "cross-site": 403,
  "call-refused": 403,
  "file-rejected": 403,
  "run-not-found": 404,
  "file-not-found": 404,
  "chat-deleted": 409,
  "body-too-large": 413,
  "chat-full": 413,
  "rate-limited": 429,
  overloaded: 503,
};

/** A page that reloads or lags behind causes these with nothing wrong. */
const ROUTINE_STATUSES = [404, 409];

/** One route for replies, summaries and server tools. */
export function createChatHandler<User extends ChatUser = ChatUser>(
  handlerOptions: ChatHandlerOptions<User>,
): (request: Request) => Promise<Response> {
  checkOptions(handlerOptions);
  const options = handlerOptions as unknown as ChatHandlerOptions;
  const seals = createSeals([options.secret!].flat());
  const maxBytes = options.maxBodyBytes ?? 32 * 1024 * 1024;
  const runs = options.database?.internal.runs ?? memoryRuns();
  const watching = new Map<string, number>();
  const newLease = createMemoryBudget(options.maxBytesInFlight);

  return async (request) => {
    let context: ChatContext | undefined;
    const report = (error: ChatError): void => void reportError(options, error, context);
    const lease = newLease();
    const background: Promise<unknown>[] = [];
    const waitUntil = (work: Promise<unknown>): void => {
      background.push(work);
      options.waitUntil?.(work);
    };
    try {
      checkSender(request, options.allowedOrigins);
      checkSecret(options);
      const { user, refusal } = await identify(request, options.authorize);
      if (!user) return refusal;
      const body = parseRequest(await readBody(request, maxBytes, lease));
      if (refusal && (body.kind === "reply" || body.kind === "summary")) return refusal;
      context = { user, chatId: body.chatId, setup: body.setup, body: body.body ?? {} };
      const { signal } = request;
      const shared = { options, seals, runs, watching, maxBytes };
      return await serve({ ...shared, context, signal, report, lease, waitUntil }, body);
    } catch (thrown) {
      const error = masked(thrown);
      const status = STATUS[error.code] ?? 500;
      // Anyone can cause a refusal. Only those of an admitted user are worth a log line.
      if (status >= 500 || (context && !ROUTINE_STATUSES.includes(status))) report(error);
      return Response.json({ error }, { status, headers: { "cache-control": "no-store" } });
    } finally {
      void Promise.allSettled(background).then(() => lease.release());
    }
  };
}

async function serve(call: Call, request: ChatRequest): Promise<Response> {
  if (isStorageRequest(request)) return serveStorage(call, request);
  switch (request.kind) {
    case "rejoin":
      return joinRun(call, request.runId, request.throttle);
    case "cancel":
      await call.runs.cancel(runKeyOf(call, request.runId));
      return new Response(null, { status: 204 });
    case "tool":
      return startRun(call, await toolJob(call, request));
    default: {
      if (!("messages" in request)) return startRun(call, await storedJob(call, request));
      const { kind, runId, throttle } = request;
      const prepare = (): Promise<Producer> => prepareModelCall(call, request);
      return startRun(call, { kind, runId, throttle, prepare });
    }
  }
}

async function identify(
  request: Request,
  authorize: ChatHandlerOptions["authorize"],
): Promise<{ user: ChatUser; refusal?: Response } | { user: undefined; refusal: Response }> {
  const verdict = authorize === "public" ? { id: "public" } : await authorize(request);
  if (!verdict) throw new ChatError("unauthorized", "Sign in to chat.");
  if (!(verdict instanceof Response)) return { user: checkUser(verdict) };
  const user = limitedUserOf(verdict);
  return user ? { user: checkUser(user), refusal: verdict } : { user, refusal: verdict };
}

function checkUser(user: ChatUser): ChatUser {
  // Without an id, every user could open every other user's seals.
  if (Number.isFinite(user.id) || (typeof user.id === "string" && user.id)) return user;
  throw new ChatError("misconfigured", "`authorize` must return a user with an `id`, or null.");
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
