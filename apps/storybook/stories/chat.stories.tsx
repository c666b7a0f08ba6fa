import type { Meta } from "@storybook/react-vite";
import { expect, waitFor } from "storybook/test";
import {
  ask,
  atEndOfBlock,
  press,
  send,
  simulatorOf,
  transcript,
  turnEnded,
} from "./support/drive.ts";
import { longChat, MARKDOWN, TRIP } from "./support/samples.ts";
import { stage, type StageProps, type Story } from "./support/stage.tsx";

export default { ...stage, title: "Chat" } satisfies Meta<StageProps>;

export const Conversation: Story = {
  args: { options: { initialMessages: TRIP } },
  play: async (context) => {
    await ask(context, "Put that in a table, with a function to track it.", MARKDOWN);
    await expect(transcript(context).getByRole("cell", { name: "€480" })).toBeVisible();
    await expect(await transcript(context).findByText("export")).toHaveClass("hljs-keyword");
  },
};

export const Dark: Story = { ...Conversation, globals: { theme: "dark" } };

export const Phone: Story = {
  ...Conversation,
  parameters: {
    viewport: {
      options: { phone: { name: "Phone", styles: { width: "390px", height: "780px" } } },
    },
  },
  globals: { viewport: { value: "phone" } },
  play: async (context) => {
    await Conversation.play?.(context);
    const log = context.canvas.getByRole("log");
    await expect(log.scrollWidth).toBe(log.clientWidth);
  },
};

export const Waiting: Story = {
  play: async (context) => {
    simulatorOf(context).reply({ hold: "response" });
    await send(context, "Plan four days in Lisbon");
    await expect(await transcript(context).findByText("Waiting for a reply")).toBeInTheDocument();
  },
};

export const Streaming: Story = {
  play: async (context) => {
    simulatorOf(context).reply({
      text: "Start in Alfama, and **take tram 28",
      hold: atEndOfBlock(1),
    });
    await send(context, "Plan four days in Lisbon");
    await expect((await transcript(context).findByText("take tram 28")).tagName).toBe("STRONG");
  },
};

export const Stopped: Story = {
  play: async (context) => {
    await Streaming.play?.(context);
    await press(context, "Stop");
    await expect(await transcript(context).findByText("Stopped")).toBeVisible();
    await expect(context.canvas.getByRole("textbox", { name: "Message" })).toHaveFocus();
  },
};

export const Retrying: Story = {
  play: async (context) => {
    simulatorOf(context).reply({ error: { status: 429, headers: { "retry-after": "20" } } });
    await send(context, "Plan four days in Lisbon");
    await expect(await transcript(context).findByText(/attempt 2/)).toBeVisible();
  },
};

export const Failed: Story = {
  play: async (context) => {
    const overloaded = { error: { status: 529, headers: { "retry-after": "0" } } };
    await ask(context, "Plan four days in Lisbon", overloaded, overloaded, overloaded, overloaded);
    await expect(await context.canvas.findByRole("alert")).toHaveTextContent("Retry");
  },
};

export const Retried: Story = {
  play: async (context) => {
    await Failed.play?.(context);
    simulatorOf(context).reply("Start in Alfama.");
    await press(context, "Retry");
    await transcript(context).findByText("Start in Alfama.");
    await turnEnded(context);
    await expect(context.canvas.queryByRole("alert")).toBeNull();
  },
};

export const FiveThousandMessages: Story = {
  name: "5,000 messages",
  args: { options: { initialMessages: longChat(5_000), compaction: { atTokens: 400_000 } } },
  play: async (context) => {
    const log = await context.canvas.findByRole("log");
    const rows = transcript(context);
    await rows.findByText("Day 2500.");
    await expect(rows.getAllByRole("article").length).toBeLessThan(25);

    await waitFor(() => {
      log.scrollTop = 0;
      return expect(rows.getByText("Day 1.")).toBeVisible();
    });
    await expect(rows.queryByText("Day 2500.")).toBeNull();

    await press(context, "Jump to latest");
    await rows.findByText("Day 2500.");
    await waitFor(() =>
      expect(log.scrollHeight - log.scrollTop - log.clientHeight).toBeLessThan(2),
    );
  },
};
