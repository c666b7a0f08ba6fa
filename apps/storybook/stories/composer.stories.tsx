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
  write,
} from "./support/drive.ts";
import { notes, picture, TRIP } from "./support/samples.ts";
import { stage, type StageProps, type Story } from "./support/stage.tsx";

export default { ...stage, title: "Composer" } satisfies Meta<StageProps>;

function drag(type: "dragenter" | "drop", target: Element, files: File[]): void {
  const dataTransfer = new DataTransfer();
  for (const file of files) dataTransfer.items.add(file);
  target.dispatchEvent(new DragEvent(type, { dataTransfer, bubbles: true, cancelable: true }));
}

export const Growing: Story = {
  args: { options: { initialMessages: TRIP } },
  play: async (context) => {
    await write(context, "Three more wishes:");
    const box = context.canvas.getByRole("textbox", { name: "Message" });
    const height = box.clientHeight;
    await context.userEvent.keyboard(
      "{Shift>}{Enter}{/Shift}a beach{Shift>}{Enter}{/Shift}a museum",
    );
    await expect(box.clientHeight).toBeGreaterThan(height * 2);
    await expect(box.scrollHeight).toBe(box.clientHeight);
  },
};

export const DraggingFiles: Story = {
  play: async ({ canvas }) => {
    await waitFor(() => {
      drag("dragenter", canvas.getByRole("log"), [notes()]);
      return expect(canvas.getByText("Drop files to attach them")).toBeVisible();
    });
  },
};

export const WithFiles: Story = {
  play: async (context) => {
    await write(context, "Where was this taken, and does it fit our plan?");
    drag("drop", context.canvas.getByRole("log"), [await picture(), notes()]);
    await expect(await context.canvas.findByRole("img", { name: "sunset.png" })).toBeVisible();
    await expect(context.canvas.getByText("itinerary.txt")).toBeVisible();
  },
};

export const SentFiles: Story = {
  play: async (context) => {
    await WithFiles.play?.(context);
    await ask(
      context,
      " We arrive on Thursday.",
      "It looks like the river at sunset. Go on Thursday.",
    );
    await expect(transcript(context).getByRole("img", { name: "Image" })).toBeVisible();
    await expect(transcript(context).getByText("itinerary.txt")).toBeVisible();
  },
};

export const RefusedFiles: Story = {
  play: async (context) => {
    await write(context, "Have a look at these.");
    const archive = new File([new Uint8Array([80, 75, 3, 4, 0, 255])], "photos.zip");
    const cutOff = new File([(await picture()).slice(0, 2_000)], "cut-off.png", {
      type: "image/png",
    });
    drag("drop", context.canvas.getByRole("log"), [archive, notes(), cutOff]);
    const alert = await context.canvas.findByRole("alert");
    await waitFor(() => expect(alert).toHaveTextContent(/photos\.zip.*cut-off\.png/));
    await expect(context.canvas.getByRole("button", { name: "Send" })).toHaveAttribute(
      "aria-disabled",
    );
  },
};

export const EditingFiles: Story = {
  play: async (context) => {
    await SentFiles.play?.(context);
    await press(context, "Edit");
    await press(context, "Remove itinerary.txt");
    const editor = context.canvas.getByRole("textbox", { name: "Edit message" });
    drag("drop", editor, [new File(["Leave on Monday."], "return.txt")]);
    await expect(await transcript(context).findByText("return.txt")).toBeVisible();
    await expect(context.canvas.queryByText("itinerary.txt")).toBeNull();
  },
};

export const Queued: Story = {
  play: async (context) => {
    simulatorOf(context).reply({ text: "Start in Alfama, and then", hold: atEndOfBlock(1) });
    await send(context, "Plan four days in Lisbon");
    await transcript(context).findByText("Start in Alfama, and then");
    await send(context, "Add a day at the beach");
    await send(context, "And keep it under €900");
    await waitFor(() => expect(context.canvas.getAllByText("Queued")).toHaveLength(2));
  },
};

export const QueueAfterAStop: Story = {
  play: async (context) => {
    await Queued.play?.(context);
    await press(context, "Stop");
    await press(context, "Remove from the queue");
    simulatorOf(context).reply("Carcavelos is 25 minutes away by train.");
    await press(context, "Send now");
    await transcript(context).findByText("Carcavelos is 25 minutes away by train.");
    await turnEnded(context);
    await expect(context.canvas.queryByText("And keep it under €900")).toBeNull();
  },
};
