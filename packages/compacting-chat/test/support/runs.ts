import { applyEvent, NEW_RUN } from "../../src/protocol/run.ts";
import { call, eventsOf } from "./route.ts";

export const ask = { chatId: "chat", messages: [{ role: "user", content: "Soup?" }] };

export const stateOf = (events) => events.reduce(applyEvent, NEW_RUN);
export const finalOf = async (response) => stateOf(await eventsOf(await response)).final;

export function textOf({ blocks, open }) {
  return blocks.map(({ text = "" }) => text).join("") + (open?.text ?? "");
}

/** Reads a response event by event. */
export function follow(response: Response) {
  const reader = response.body!.pipeThrough(new TextDecoderStream()).getReader();
  const events: any[] = [];
  let rest = "";
  return {
    events,
    leave: () => reader.cancel(),
    async until(isDone: (events: any[]) => unknown) {
      while (!isDone(events)) {
        const { done, value } = await reader.read();
        if (done) throw new Error("The response ended first.");
        const frames = (rest + value).split("\n\n");
        rest = frames.pop()!;
        const data = frames.filter((frame) => frame.startsWith("data: "));
        events.push(...data.map((frame) => JSON.parse(frame.slice(6))));
      }
      return events;
    },
  };
}

/** A server tool whose calls last until the test finishes them. */
export function slowTool(name = "order") {
  const calls: any[] = [];
  const run = (_, { signal }) => new Promise((finish) => calls.push({ finish, signal }));
  return { calls, tool: { name, input_schema: { type: "object" }, run } };
}

/** Has the model call a tool, and returns the request that runs it. */
export async function toolRequest(route, name = "order") {
  route.sim.reply({ content: [call(name)] });
  const [{ id, seal }] = (await finalOf(route.post(ask))).calls;
  return { id, request: { kind: "tool", chatId: "chat", seal, approved: true } };
}
