import { expect, test } from "vitest";
import { createRoute, eventsOf } from "./support/route.ts";

const user = (content) => ({ role: "user", content });

test("the route names its model, and each dropped block by its signature", async () => {
  const route = createRoute({ thinkingMismatch: "drop_block" });
  await eventsOf(await route.post({ messages: [user("q1")] }));
  const { content } = route.replies()[0].response;
  route.deploy({ system: "Another prompt." });
  const messages = [user("q1"), { role: "assistant", content }, user("q2")];
  const events = await eventsOf(await route.post({ messages }));

  expect(events[0]).toMatchObject({ type: "accepted", model: "claude-opus-5-5" });
  expect(events.filter(({ type }) => type === "dropped")).toMatchObject([
    { drops: [{ key: content[0].signature.slice(-32) }] },
  ]);
});
