import type {
  BetaMessageParam,
  MessageCreateParamsBase,
} from "@anthropic-ai/sdk/resources/beta/messages/messages";
import { estimateBlock, totalOf } from "../../conversation/size.ts";
import { BYTES_PER_TOKEN } from "../../protocol/blocks.ts";
import { ChatError } from "../../protocol/errors.ts";
import type { AcceptedEvent, Block, ModelRequest } from "../../protocol/wire.ts";
import type { Call } from "../call.ts";
import type { Setup } from "../setup.ts";
import type { Container } from "./container.ts";
import { downgradeHistory, downgradeSetup } from "./downgrade.ts";
import { traitsOf } from "./models.ts";
import { missingStatement } from "./operator.ts";
import { outputFormatOf } from "./output-format.ts";
import { buildRequest } from "./request-builder.ts";
import type { Support } from "./support.ts";
import { withoutOutdatedThinking } from "./thinking.ts";

/** A request with its seals opened. */
export interface Opened {
  call: Call;
  request: ModelRequest;
  /** Its `model` is the one that this request is for. */
  setup: Setup;
  /** The browser's messages as the API's, index for index. */
  history: BetaMessageParam[];
  container: Container | undefined;
  /** The window of the model that replies, whichever model writes the summaries. */
  window: number;
}

/** One way to put a request to the API. */
export interface Plan {
  support: Support;
  params: MessageCreateParamsBase;
  /** For each of `params.messages`, its index in the browser's messages. */
  origins: number[];
  container: Container | undefined;
  accepted: AcceptedEvent;
  /** An estimate. */
  promptTokens: number;
}

export async function planRequest(opened: Opened, support: Support): Promise<Plan> {
  const { call, request, history, window } = opened;
  const { options, seals, context } = call;
  const setup = downgradeSetup(opened.setup, support);
  if (request.kind === "summary" && !support.compaction) {
    const message = `${setup.model} cannot write summaries. Set the route's \`summary.model\` to a model that can.`;
    throw new ChatError("misconfigured", message);
  }
  const { messages, origins } = downgradeHistory(history, setup, support);
  const statement = request.kind === "reply" ? missingStatement(messages, setup) : [];
  let operator: string | undefined;
  if (statement.length > 0) {
    messages.push({ role: "system", content: statement });
    operator = await seals.seal("operator", context.user, statement);
  }

  const container = support.container ? opened.container : undefined;
  const params = buildRequest({ request, messages, container, setup, support }, options);
  const parts = [null, setup.system, params.tools].map((part) => seals.fingerprint(part));
  const fingerprint = (await Promise.all(parts)).join(".");
  if (request.kind === "summary") {
    params.messages = withoutOutdatedThinking(params, origins, request, fingerprint);
  }
  const route = {
    window,
    maxBytes: Math.min(call.maxBytes, support.maxBytes),
    setupTokens: estimateTokens(JSON.stringify([setup.system, params.tools])),
    hasOperator: [options.instructions, options.activeTools, options.retrieve].some(
      (option) => option !== undefined,
    ),
  };
  const blocks = messages.flatMap(({ content }) => content as Block[]);
  const tokens = route.setupTokens + Math.ceil(totalOf(blocks.map(estimateBlock)).tokens);
  const hasOutputFormat = outputFormatOf(setup.params) && true;
  return {
    support,
    params,
    origins,
    container,
    accepted: {
      type: "accepted",
      route,
      fingerprint,
      operator,
      model: setup.model,
      hasOutputFormat,
    },
    promptTokens: Math.min(tokens, traitsOf(setup.model).window),
  };
}

export function estimateTokens(text: string): number {
  return Math.ceil(text.length / BYTES_PER_TOKEN);
}
