import type { Meta, StoryObj } from "@storybook/react-vite";
import { Welcome } from "compacting-chat-ui";
import { expect, within } from "storybook/test";
import chat from "./examples/chat.tsx?raw";
import { createBackend } from "./support/backend.ts";
import { press, transcript, turnEnded } from "./support/drive.ts";
import { showing } from "./support/example.tsx";
import { QUESTIONS } from "./support/guide.ts";
import { Stage } from "./support/stage.tsx";

interface Args {
  atTokens: number;
  keepTurns: number;
}

const welcome = (
  <Welcome title="Where to next?" suggestions={QUESTIONS.slice(0, 4)}>
    The model is simulated. Ask three questions, and watch the earlier ones get summarized.
  </Welcome>
);

export default {
  title: "Playground",
  args: { atTokens: 500, keepTurns: 1 },
  argTypes: {
    atTokens: { control: { type: "range", min: 300, max: 3_000, step: 100 } },
    keepTurns: { control: { type: "range", min: 0, max: 4 } },
  },
  parameters: showing(
    chat.replace(
      "useCompactingChat()",
      "useCompactingChat({ compaction: { atTokens: 500, keepTurns: 1 } })",
    ),
  ),
  loaders: [() => ({ backend: createBackend() })],
  render: (compaction, { loaded, globals }) => (
    <Stage
      backend={loaded.backend}
      theme={globals.theme}
      options={{ compaction }}
      empty={welcome}
      questions={QUESTIONS}
      explanation="A summary is written while you chat, and then takes the place of the earlier turns in the list below."
    />
  ),
} satisfies Meta<Args>;

export const Playground: StoryObj<Args> = {};

export const SwapsWithinThreeTurns: StoryObj<Args> = {
  // A test of the story above, which has to open empty.
  tags: ["!dev"],
  play: async (context) => {
    for (const answer of [/Lisbon is steep/, /Splitting the budget/, /May is mild/]) {
      await press(context, "Ask the next question");
      await transcript(context).findByText(answer);
      await turnEnded(context);
    }
    const history = context.canvas.getByRole("list", { name: "History" });
    await expect(await within(history).findByText("summary")).toBeVisible();
  },
};
