import type { StoryContext } from "@storybook/react-vite";
import type { Script, Simulator, StreamEvent } from "compacting-chat-simulator";
import { expect, waitFor, within } from "storybook/test";
import type { Backend } from "./backend.ts";

type Context = Pick<StoryContext, "canvas" | "userEvent" | "loaded">;

export function backendOf({ loaded }: Context): Backend {
  return loaded.backend;
}

export function simulatorOf(context: Context): Simulator {
  return backendOf(context).simulator;
}

export function transcript({ canvas }: Context): Context["canvas"] {
  return within(canvas.getByRole("log"));
}

export async function write({ canvas, userEvent }: Context, text: string): Promise<void> {
  await userEvent.click(await canvas.findByRole("textbox", { name: "Message" }));
  await userEvent.paste(text);
}

export async function send(context: Context, text: string): Promise<void> {
  await write(context, text);
  // On a touch device, Enter starts a line.
  if (matchMedia("(pointer: coarse)").matches) await press(context, "Send");
  else await context.userEvent.keyboard("{Enter}");
}

export async function press({ canvas, userEvent }: Context, name: string | RegExp): Promise<void> {
  await userEvent.click((await canvas.findAllByRole("button", { name })).at(-1)!);
}

export async function turnEnded({ canvas }: Context): Promise<void> {
  await waitFor(() => expect(canvas.queryByRole("button", { name: "Stop" })).toBeNull());
}

/** One whole turn, with a scripted model call for each round of it. */
export async function ask(
  context: Context,
  text: string,
  ...rounds: (Script | string)[]
): Promise<void> {
  const replies = rounds.map((script) => simulatorOf(context).reply(script));
  await send(context, text);
  await Promise.all(replies.map((reply) => reply.done));
  await turnEnded(context);
}

/** Holds a reply when all of its text has streamed. */
export function atEndOfBlock(index: number): (event: StreamEvent) => boolean {
  return (event) => event.type === "content_block_stop" && event.index === index;
}

export function lastRequest(context: Context): string {
  return JSON.stringify(
    simulatorOf(context).requests.findLast(({ kind }) => kind === "reply")?.body,
  );
}
