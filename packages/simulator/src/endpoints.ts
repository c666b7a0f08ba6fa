import { BETA } from "./api/betas.ts";
import { checkCloud, maxBodyBytes } from "./api/clouds.ts";
import { ApiError, reject } from "./api/errors.ts";
import { describeModel, findModel } from "./api/models.ts";
import { parseCountBody, parseCreateBody, type Body } from "./api/schema.ts";
import type { Containers } from "./output/containers.ts";
import { Dice } from "./output/dice.ts";
import { streamEvents } from "./output/events.ts";
import { buildMessage } from "./output/message.ts";
import { draftReply } from "./output/reply.ts";
import { draftSummary } from "./output/summary.ts";
import { inputUsage, type CacheUse, type PromptCache } from "./prompt/cache.ts";
import { readPrompt, type Prompt } from "./prompt/prompt.ts";
import type { Cue } from "./transport/cue.ts";
import type { Exchange } from "./transport/exchange.ts";
import { checkIncoming, type Incoming } from "./transport/incoming.ts";
import { deliver, sendJson } from "./transport/respond.ts";
import type { SimulatedRequest, SimulatorOptions } from "./types.ts";

export const MESSAGES_ROUTE = "POST /v1/messages";

/** All that one simulator remembers between requests. */
export interface Session {
  options: SimulatorOptions;
  cues: Record<"reply" | "summary", Cue[]>;
  cache: PromptCache;
  containers: Containers;
  pauses: Set<string>;
}

export async function route(
  incoming: Incoming,
  exchange: Exchange,
  session: Session,
): Promise<Response> {
  const { options } = session;
  checkIncoming(incoming, options.maxBodyBytes ?? maxBodyBytes(options.cloud));
  const read = (body: Body): Prompt => {
    const model = findModel(body.model, options.contextWindow);
    const version = incoming.headers["anthropic-version"]!;
    const call = { body, model, version, betas: incoming.betas };
    checkCloud(call, options.cloud);
    return readPrompt(call, session.pauses);
  };

  if (incoming.route === MESSAGES_ROUTE) {
    return createMessage(read(parseCreateBody(incoming.json)), exchange, session);
  }
  if (incoming.route === `${MESSAGES_ROUTE}/count_tokens`) {
    return sendJson(exchange, { input_tokens: read(parseCountBody(incoming.json)).tokens });
  }
  const id = /^GET \/v1\/models\/([^/]+)$/.exec(incoming.route)?.[1];
  if (!id) throw new ApiError({ status: 404, message: "Not found" });
  const model = findModel(id, options.contextWindow);
  return sendJson(exchange, describeModel(id, model, incoming.betas.includes(BETA.compaction)));
}

function createMessage(prompt: Prompt, exchange: Exchange, session: Session): Promise<Response> {
  const { model, tokens, segments, binding } = prompt;
  const { options, cues, cache, containers, pauses } = session;
  const { request } = exchange;
  if (tokens > model.contextWindow) {
    reject(`prompt is too long: ${tokens} tokens > ${model.contextWindow} maximum`);
  }

  containers.check(prompt);

  const isSummary = request.kind === "summary";
  exchange.cue = cues[isSummary ? "summary" : "reply"].shift();
  exchange.cue?.taken.resolve(request);
  const script = exchange.cue?.script ?? options.respond?.(request) ?? {};

  // The history is part of the seed, so a restarted simulator repeats no id within a chat.
  const dice = new Dice(exchange.id + binding.position.history);
  const draft = isSummary
    ? draftSummary(prompt, script, dice, options.recordToolChanges ?? true)
    : draftReply(prompt, script, dice);
  if (draft.stopReason === "pause_turn" && draft.history) pauses.add(draft.history);

  const { usage, commit }: CacheUse =
    isSummary && !options.summaryReadsCache
      ? { usage: inputUsage(tokens) }
      : cache.use(model, segments, tokens);
  const id = dice.id("msg_");
  const container = containers.use(prompt, draft.content, dice);
  const message = buildMessage(id, prompt, draft, usage, script, container);
  if (!script.error && !script.networkError && !script.events) {
    request.response = message as unknown as SimulatedRequest["response"];
  }
  const events = streamEvents(message, draft, prompt.body.model, script.deltaChars);
  return deliver(
    exchange,
    { message, events, onStart: commit },
    {
      ...script,
      pace: script.pace ?? options.pace,
      delayMs: script.delayMs ?? (isSummary ? options.summaryDelayMs : 0),
    },
  );
}
