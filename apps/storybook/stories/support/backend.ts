import Anthropic from "@anthropic-ai/sdk";
import { betaZodTool } from "@anthropic-ai/sdk/helpers/beta/zod";
import { ToolError } from "@anthropic-ai/sdk/lib/tools/ToolError";
import { createSimulator, type Simulator } from "compacting-chat-simulator";
import { type ChatHandlerOptions, createChatHandler } from "compacting-chat/server";
import { z } from "zod";
import { guide } from "./guide.ts";

export type RouteOptions = Partial<ChatHandlerOptions>;

export interface Backend {
  simulator: Simulator;
  fetch: (url: string, init: RequestInit) => Promise<Response>;
  /** Stands for a deploy: later requests reach a route with these options. */
  redeploy: (options: RouteOptions) => void;
  /** Tool calls run from now on, but no answer arrives. Resolves once one has run. */
  loseToolAnswers: () => Promise<void>;
}

const tools = [
  betaZodTool({
    name: "get_forecast",
    description: "The weather forecast for a city",
    inputSchema: z.object({ city: z.string() }),
    run: ({ city }) => {
      if (city === "Atlantis") throw new ToolError("No weather station in Atlantis.");
      return `${city}: 21 °C, sunny, light wind from the west`;
    },
  }),
  betaZodTool({
    name: "book_table",
    description: "Reserves a table at a restaurant",
    inputSchema: z.object({ restaurant: z.string(), time: z.string(), guests: z.number() }),
    run: ({ guests, time }) => `Booked for ${guests} at ${time}.`,
  }),
];

/** The real route, in the page, with the simulator in place of the API. */
export function createBackend(
  options: RouteOptions = {},
  { isInstant = import.meta.env.MODE === "test" } = {},
): Backend {
  const simulator = createSimulator({
    pace: isInstant ? "instant" : { firstTokenMs: 300, deltaMs: 25 },
    summaryDelayMs: isInstant ? 0 : 2_000,
    respond: guide,
  });
  const client = new Anthropic({
    apiKey: "simulated",
    baseURL: "http://localhost",
    fetch: simulator.fetch,
    dangerouslyAllowBrowser: true,
  });
  const deploy = (changes: RouteOptions) =>
    createChatHandler({
      client,
      model: "claude-opus-5-5",
      system: "You help plan trips.",
      secret: "a secret for stories, and nothing else",
      authorize: "public",
      tools,
      needsApproval: ["book_table"],
      params: { thinking: { type: "adaptive", display: "summarized" } },
      summary: { reveal: true },
      // Stories fail on purpose, and show the failure themselves.
      onError: () => {},
      ...options,
      ...changes,
    });

  let handler = deploy({});
  let onLostAnswer: (() => void) | undefined;
  return {
    simulator,
    async fetch(url, init) {
      const response = await handler(new Request(new URL(url, "http://localhost"), init));
      if (!onLostAnswer || JSON.parse(init.body as string).kind !== "tool") return response;
      await response.text();
      onLostAnswer();
      throw new TypeError("Failed to fetch");
    },
    loseToolAnswers: () => new Promise((resolve) => (onLostAnswer = resolve)),
    redeploy: (changes) => {
      handler = deploy(changes);
    },
  };
}
