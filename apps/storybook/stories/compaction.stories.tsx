import type { Meta, StoryContext } from "@storybook/react-vite";
import type { Handle, Script } from "compacting-chat-simulator";
import { expect, waitFor, within } from "storybook/test";
import {
  ask,
  backendOf,
  lastRequest,
  press,
  simulatorOf,
  transcript,
  turnEnded,
} from "./support/drive.ts";
import { SUMMARY, TRIP } from "./support/samples.ts";
import { stage, type StageProps, type Story } from "./support/stage.tsx";

export default {
  ...stage,
  title: "Compaction",
  args: { options: { initialMessages: TRIP, compaction: { atTokens: 300, keepTurns: 1 } } },
} satisfies Meta<StageProps>;

type Context = StoryContext<StageProps>;

const CUT = { name: "Earlier messages summarized" };

function listed({ canvasElement }: Context, name: "History" | "Events"): HTMLElement {
  return within(canvasElement).getByRole("list", { name, hidden: true });
}

async function passThreshold(context: Context, script?: Script): Promise<Handle> {
  const summary = simulatorOf(context).summary({ text: SUMMARY, hold: "response", ...script });
  await context.step("A reply takes the context past the threshold", async () => {
    await ask(context, "Is Sintra worth a day?", "Yes. The train from Rossio takes 40 minutes.");
    await summary.held;
  });
  return summary;
}

async function goOn(context: Context): Promise<void> {
  await context.step("Another turn, while the summary is being written", () =>
    ask(context, "Which day is best?", "Friday, before the weekend crowds."),
  );
}

async function swap(context: Context, summary: Handle): Promise<void> {
  await context.step("The summary arrives and is swapped in", async () => {
    summary.release();
    await context.canvas.findByRole("separator", CUT);
  });
}

export const Started: Story = {
  name: "1. A summary starts",
  args: {
    explanation:
      "The context has passed atTokens, so a summary of everything above the dashed line is being written. This story holds it back, so that you can look around.",
  },
  play: async (context) => {
    await passThreshold(context);
    await expect(await context.canvas.findByText("Summarizing…")).toBeVisible();
    await expect(context.canvas.queryByRole("separator", CUT)).toBeNull();
  },
};

export const TurnsDuringASummary: Story = {
  name: "2. The chat goes on",
  args: {
    explanation:
      "Nobody waits. Turns sent while the summary is being written still carry the whole history.",
  },
  play: async (context) => {
    await passThreshold(context);
    await goOn(context);
    await expect(lastRequest(context)).toContain("Where should we stay?");
    await expect(context.canvas.getByText("Summarizing…")).toBeVisible();
  },
};

export const Swapped: Story = {
  name: "3. The swap",
  args: {
    explanation:
      "The summary has taken the place of the messages above the divider. The turn added meanwhile is kept, and nothing on screen has moved.",
  },
  play: async (context) => {
    const summary = await passThreshold(context);
    await goOn(context);
    const count = transcript(context).getAllByRole("article").length;
    await swap(context, summary);
    await expect(transcript(context).getAllByRole("article")).toHaveLength(count);
    await expect(context.canvas.getByRole("textbox", { name: "Message" })).toHaveFocus();
    await expect(listed(context, "History")).not.toHaveTextContent("Where should we stay?");
    await expect(listed(context, "History")).toHaveTextContent("Which day is best?");
  },
};

export const NextRequest: Story = {
  name: "4. The next request",
  args: {
    explanation:
      "Requests now carry the summary and the turns after it, with their thinking. The divider opens because this route reveals summaries.",
  },
  play: async (context) => {
    await swap(context, await passThreshold(context));
    simulatorOf(context).summary({ hold: "response" });
    await ask(context, "Which day is best?", "Friday, before the weekend crowds.");
    await expect(lastRequest(context)).toContain('"type":"compaction"');
    await expect(lastRequest(context)).toContain('"type":"thinking"');
    await expect(lastRequest(context)).not.toContain("Where should we stay?");
    await expect(listed(context, "Events")).not.toHaveTextContent("thinking-dropped");

    await press(context, CUT.name);
    await expect(context.canvas.getByRole("group", { name: "Summary" })).toHaveTextContent(
      "one vegetarian",
    );
  },
};

export const Dark: Story = {
  ...NextRequest,
  name: "The summary, dark",
  globals: { theme: "dark" },
};

export const SealedSummary: Story = {
  args: {
    route: { summary: { reveal: false } },
    explanation: "By default the browser cannot read a summary, so the divider does not open.",
  },
  play: async (context) => {
    await swap(context, await passThreshold(context));
    await expect(context.canvas.queryByRole("button", CUT)).toBeNull();
  },
};

export const FailedSummary: Story = {
  args: {
    explanation:
      "The summary failed. Nothing is lost: the chat goes on with its whole history, and the meter offers another try.",
  },
  play: async (context) => {
    const summary = await passThreshold(context, { error: { status: 400 } });
    summary.release();
    await expect(await context.canvas.findByText("Summary failed")).toBeVisible();
    await expect(listed(context, "History")).toHaveTextContent("Where should we stay?");
    await expect(context.canvas.queryByRole("alert")).toBeNull();
  },
};

export const RetriedSummary: Story = {
  args: { explanation: "A second try, from the button beside the meter, has succeeded." },
  play: async (context) => {
    await FailedSummary.play?.(context);
    simulatorOf(context).summary(SUMMARY);
    await press(context, "Retry the summary");
    await expect(await context.canvas.findByRole("separator", CUT)).toBeInTheDocument();
  },
};

export const EditAboveTheCut: Story = {
  args: {
    explanation:
      "An edit above the cut starts a branch that the summary does not describe, so that branch is sent in full. Switch back to version 1, and the summary is in use again.",
  },
  play: async (context) => {
    const { canvas, userEvent } = context;
    await swap(context, await passThreshold(context));

    simulatorOf(context).reply("In Porto, stay in Cedofeita.");
    await userEvent.click(canvas.getAllByRole("button", { name: "Edit" })[0]!);
    await userEvent.clear(canvas.getByRole("textbox", { name: "Edit message" }));
    await userEvent.keyboard("Make it Porto. Where should we stay?{Enter}");
    await transcript(context).findByText("In Porto, stay in Cedofeita.");
    await turnEnded(context);
    await expect(lastRequest(context)).not.toContain('"type":"compaction"');
    await expect(canvas.queryByRole("separator", CUT)).toBeNull();

    await press(context, "Previous version");
    await canvas.findByRole("separator", CUT);
    await press(context, "Next version");
    await transcript(context).findByText("In Porto, stay in Cedofeita.");
  },
};

export const DroppedThinking: Story = {
  args: {
    options: {},
    explanation:
      "A deploy changed the system prompt between two turns, which invalidates earlier thinking. The API drops it, the chat goes on, and the reply that lost its thinking says why.",
  },
  play: async (context) => {
    await ask(context, "Is Sintra worth a day?", "Yes. The train from Rossio takes 40 minutes.");
    backendOf(context).redeploy({ system: "You help plan trips on a tight budget." });
    await ask(context, "Which day is best?", "Friday, before the weekend crowds.");
    await waitFor(() => expect(listed(context, "Events")).toHaveTextContent("thinking-dropped"));
    await expect(
      await transcript(context).findByText(
        /no longer has this thinking: the system prompt changed/,
      ),
    ).toBeVisible();
    await expect(transcript(context).getByText("Friday, before the weekend crowds.")).toBeVisible();
  },
};
