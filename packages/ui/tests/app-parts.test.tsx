import { screen, waitFor } from "@testing-library/react";
import { Welcome } from "compacting-chat-ui";
import { expect, test } from "vitest";
import { box, button, renderChat, shown, turnEnded } from "./setup.tsx";

const asking = { content: [{ type: "tool_use", name: "ask", input: { question: "Which city?" } }] };

async function openForm() {
  const chat = renderChat({ tools: { ask: "ask-user" } as never });
  chat.simulator.reply(asking);
  chat.simulator.reply("Noted.");
  await chat.user.type(box(), "Plan a trip{Enter}");
  const field = await screen.findByRole("textbox", { name: "Your answer" });
  await turnEnded();
  const lastSent = () => chat.simulator.requests.at(-1)!.body.messages.at(-1)!.content;
  return { ...chat, field, lastSent };
}

test("a question with no form of its own is announced, and takes text that is not blank", async () => {
  const { user, field, lastSent } = await openForm();
  expect(screen.getByText("“ask” needs your answer.")).toBeDefined();
  expect(screen.queryByRole("button", { name: "Retry" })).toBeNull();
  await user.type(field, " {Enter}");
  await user.type(field, "Cork{Enter}");
  await shown("Noted.");
  expect(lastSent()).toMatchObject([{ content: " Cork" }]);
  expect(document.activeElement?.className).toBe("cc-tool-header");
});

test("a question can be skipped", async () => {
  const { user, lastSent } = await openForm();
  await user.click(button("Skip"));
  await shown("Noted.");
  expect(lastSent()).toMatchObject([{ is_error: true }]);
});

test.each([
  ["<b>Half way</b>", "<b>Half way</b>"],
  [{ message: "Row 2" }, "Row 2"],
  [{ message: { nested: true } }, undefined],
  [null, undefined],
])("the progress %j shows as %j", async (progress, text) => {
  function ask(_, { reportProgress }) {
    reportProgress(progress);
    return new Promise(() => {});
  }
  const { simulator, user } = renderChat({ tools: { ask } as never });
  simulator.reply(asking);
  await user.type(box(), "Go{Enter}");
  await shown("Running");
  expect(document.querySelector(".cc-tool-progress")?.textContent).toBe(text);
});

test("a queued message keeps the hidden context of the moment when it was sent", async () => {
  let page = "Invoice 7";
  const { simulator, user } = renderChat({}, { getHiddenContext: () => page });
  const first = simulator.reply({ text: "One.", hold: "response" });
  simulator.reply("Two.");
  await user.type(box(), "First{Enter}");
  page = "Invoice 8";
  await user.type(box(), "Second{Enter}");
  page = "Settings";
  first.release();
  await shown("Two.");
  expect(simulator.requests.at(-1)!.body.messages.at(-1)!.content).toMatchObject([
    { text: "Invoice 8" },
    { text: "Second" },
  ]);
});

test("times are in the labels' locale, and a message with no valid time has none", async () => {
  const createdAt = new Date(2026, 2, 5, 14, 30).getTime();
  const initialMessages = [
    { role: "user" as const, content: "Hallo", createdAt },
    { role: "assistant" as const, content: "Guten Tag" },
  ];
  renderChat({ initialMessages }, { showTimes: true, labels: { locale: "de" } });
  const times = () => [...document.querySelectorAll("time")].map((time) => time.textContent);
  await waitFor(() => expect(times()).toEqual(["05.03.2026, 14:30"]));
});

test("a suggestion is sent with the hidden context", async () => {
  const empty = <Welcome suggestions={["Explain this page"]} />;
  const { simulator, user } = renderChat({}, { getHiddenContext: () => "Invoice 7", empty });
  simulator.reply("One.");
  await user.click(button("Explain this page"));
  await shown("One.");
  expect(simulator.requests[0]!.body.messages[0]!.content).toMatchObject([
    { text: "Invoice 7" },
    { text: "Explain this page" },
  ]);
});

test.each(["server_timeout", "schema_enforcement_failed"])(
  "a reply that ended with %s says that it was interrupted",
  async (stopReason) => {
    const reply = { role: "assistant", content: "Half", stopReason } as const;
    renderChat({ initialMessages: [{ role: "user", content: "Soup?" }, reply] });
    expect(await screen.findByText("Interrupted")).toBeTruthy();
  },
);
