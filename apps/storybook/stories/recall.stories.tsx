import type { Meta, StoryContext } from "@storybook/react-vite";
import { expect, waitFor } from "storybook/test";
import { ask, lastRequest, press, simulatorOf } from "./support/drive.ts";
import { SUMMARY, TRIP } from "./support/samples.ts";
import { stage, type StageProps, type Story } from "./support/stage.tsx";

const BOOKING = [
  { role: "user", content: "I booked the hotel. The confirmation number is HX-48213." },
  { role: "assistant", content: "Good. Keep it at hand for check-in." },
] as const;

export default {
  ...stage,
  title: "Recall",
  args: {
    route: { recall: true },
    options: {
      initialMessages: [...BOOKING, ...TRIP],
      compaction: { atTokens: 4000, keepTurns: 1 },
    },
  },
} satisfies Meta<StageProps>;

async function lookBack(context: StoryContext<StageProps>): Promise<void> {
  await context.step("A summary replaces the start of the chat", async () => {
    simulatorOf(context).summary(SUMMARY);
    await ask(context, "Is Sintra worth a day?", {
      text: "Yes. The train from Rossio takes 40 minutes.",
      usage: { input_tokens: 5000 },
    });
    await context.canvas.findByRole("separator", { name: "Earlier messages summarized" });
  });
  await context.step("The model searches for a detail that the summary lacks", async () => {
    const input = { query: "hotel confirmation number" };
    await ask(
      context,
      "What was my confirmation number?",
      { content: [{ type: "tool_use", name: "search_chat", input }] },
      "It is **HX-48213**.",
    );
    await expect(lastRequest(context)).toContain("#1 user\\nI booked the hotel.");
  });
  await press(context, /Looked back at earlier messages/);
}

export const LookingBack: Story = {
  args: {
    explanation:
      "With recall: true on the route, the model can search what a summary has replaced. The search here is real, and the model's words are scripted.",
  },
  play: async (context) => {
    await lookBack(context);
    await expect(context.canvas.getByRole("button", { name: /^Message 1 I booked/ })).toBeVisible();
  },
};

export const FollowingALink: Story = {
  play: async (context) => {
    await lookBack(context);
    await press(context, /^Message 1 I booked/);
    await waitFor(() => expect(document.activeElement).toHaveTextContent(/^I booked the hotel/));
  },
};
