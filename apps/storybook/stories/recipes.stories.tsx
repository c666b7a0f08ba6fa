import { betaZodOutputFormat, betaZodTool } from "@anthropic-ai/sdk/helpers/beta/zod";
import type { Meta } from "@storybook/react-vite";
import { Message, type MessageProps, type ToolFormProps } from "compacting-chat-ui";
import { refuse, reporterOf } from "compacting-chat/server";
import type { ReactElement } from "react";
import { expect } from "storybook/test";
import { z } from "zod";
import { ChatWithVotes } from "./examples/vote.tsx";
import vote from "./examples/vote.tsx?raw";
import {
  ask,
  backendOf,
  lastRequest,
  press,
  send,
  simulatorOf,
  transcript,
  turnEnded,
} from "./support/drive.ts";
import { example, showing } from "./support/example.tsx";
import { stage, type StageProps, type Story } from "./support/stage.tsx";

export default { ...stage, title: "Recipes" } satisfies Meta<StageProps>;

const calling = (name: string, input = {}) => ({ content: [{ type: "tool_use", name, input }] });
const askedOfPerson = (name: string) => ({ name, input_schema: { type: "object" as const } });

export const VotesAndTimes: Story = {
  ...example,
  render: () => <ChatWithVotes />,
  parameters: showing(vote),
  play: async (context) => {
    await ask(context, "Is Sintra worth a day?", "Yes. The train from Rossio takes 40 minutes.");
    await press(context, "Helpful");
    await ask(context, "And Cascais?", "Half a day is enough.");
    const [first, second] = transcript(context).getAllByRole("button", { name: "Helpful" });
    await expect(first).toHaveAttribute("aria-pressed", "true");
    await expect(second).toHaveAttribute("aria-pressed", "false");
    await expect(lastRequest(context)).not.toContain("helpful");
    await expect(transcript(context).getAllByRole("time")).toHaveLength(4);
  },
};

export const HiddenContext: Story = {
  args: {
    getHiddenContext: () => "The person is looking at booking 4411.",
    explanation: "The request carries the page that the person is on. The transcript does not.",
  },
  play: async (context) => {
    await ask(context, "Can I cancel this?", "Yes, until Friday.");
    await expect(lastRequest(context)).toContain("booking 4411");
    await expect(context.canvas.getByRole("log")).not.toHaveTextContent("4411");
  },
};

const policy = {
  source: "https://example.com/help/cancelling",
  title: "Cancelling a booking",
  text: "Bookings can be cancelled free of charge until 48 hours before arrival.",
};

export const Retrieval: Story = {
  args: {
    route: {
      retrieve: () => [
        {
          type: "search_result",
          source: policy.source,
          title: policy.title,
          content: [{ type: "text", text: policy.text }],
          citations: { enabled: true },
        },
      ],
    },
  },
  play: async (context) => {
    const { source, title, text: cited_text } = policy;
    const citations = [
      { type: "search_result_location", search_result_index: 0, source, title, cited_text },
    ];
    const cited = { type: "text", text: "It is free until two days before.", citations };
    await ask(context, "What does cancelling cost?", { content: [cited] });
    await expect(lastRequest(context)).toContain(policy.text);
    const link = transcript(context).getByRole("link", { name: /Cancelling a booking/ });
    await expect(link).toHaveAttribute("href", source);
  },
};

const comparePrices = betaZodTool({
  name: "compare_prices",
  description: "Asks each airline for its price",
  inputSchema: z.object({ to: z.string() }),
  run(_, context) {
    reporterOf(context).reportProgress({ message: "Asked 3 of 8 airlines", done: 3, total: 8 });
    // It stays at this point until the person stops it.
    return new Promise((resolve) => context?.signal?.addEventListener("abort", () => resolve("")));
  },
});

export const Progress: Story = {
  args: {
    route: { tools: [comparePrices], needsApproval: [] },
    labels: { tools: { compare_prices: "Compare prices" } },
  },
  play: async (context) => {
    simulatorOf(context).reply(calling("compare_prices", { to: "Lisbon" }));
    await send(context, "Find me a flight.");
    await expect(await transcript(context).findByText("Asked 3 of 8 airlines")).toBeVisible();
    await expect(transcript(context).getByRole("progressbar")).toHaveAttribute("value", "3");
  },
};

function PickTime({ input, answer }: ToolFormProps): ReactElement {
  return (
    <div className="cc-buttons">
      {(input as { times: string[] }).times.map((time) => (
        <button key={time} type="button" className="cc-button" onClick={() => answer({ time })}>
          {time}
        </button>
      ))}
    </div>
  );
}

export const Forms: Story = {
  args: {
    route: { tools: ["pick_time", "ask"].map(askedOfPerson), needsApproval: [] },
    options: { tools: { pick_time: "ask-user", ask: "ask-user" } },
    forms: { pick_time: PickTime },
    labels: { tools: { pick_time: "Pick a time", ask: "Question" } },
  },
  play: async (context) => {
    await ask(context, "Book a table.", calling("pick_time", { times: ["19:00", "20:30"] }));
    simulatorOf(context).reply(calling("ask", { question: "Whose name is it under?" }));
    await press(context, "20:30");
    await expect(await context.canvas.findByRole("textbox", { name: "Your answer" })).toBeVisible();
    await turnEnded(context);
    await expect(lastRequest(context)).toContain(JSON.stringify('{"time":"20:30"}'));
  },
};

export const Quota: Story = {
  play: async (context) => {
    await ask(context, "Is Sintra worth a day?", "Yes.");
    const message = "You have used today's messages. More arrive at midnight.";
    backendOf(context).redeploy({ authorize: () => refuse({ code: "quota", message }) });
    await send(context, "And Cascais?");
    await expect(await context.canvas.findByRole("alert")).toHaveTextContent(message);
    await expect(transcript(context).getByText("And Cascais?")).toBeVisible();
  },
};

const Plan = z.object({ title: z.string(), stops: z.array(z.string()) });

function PlanMessage({ message }: MessageProps): ReactElement {
  const plan = message.output as Partial<z.infer<typeof Plan>> | undefined;
  if (!plan) return <Message message={message} />;
  return (
    <article className="cc-markdown">
      <strong>{plan.title}</strong>
      <ol>
        {plan.stops?.map((stop, index) => (
          <li key={index}>{stop}</li>
        ))}
      </ol>
    </article>
  );
}

export const StructuredOutput: Story = {
  args: {
    route: { params: { output_config: { format: betaZodOutputFormat(Plan) } } },
    components: { Message: PlanMessage },
  },
  play: async (context) => {
    const stops = ["Coffee in Alfama", "The castle", "Tram 28 to Estrela"];
    const text = JSON.stringify({ title: "A day in Lisbon", stops });
    const reply = simulatorOf(context).reply({
      content: [text],
      hold: (event) => JSON.stringify(event).includes("Estrela"),
    });
    await send(context, "Plan a day.");
    await expect(await transcript(context).findByText("The castle")).toBeVisible();
    reply.release();
    await expect(await transcript(context).findByText(stops[2]!)).toBeVisible();
  },
};
