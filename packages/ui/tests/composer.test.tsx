import { fireEvent, screen } from "@testing-library/react";
import { expect, test, vi } from "vitest";
import { beforeTheEnd, box, button, renderChat, shown, turnEnded } from "./setup.tsx";

const notes = () => new File(["Arrive on Thursday."], "notes.txt", { type: "text/plain" });

test("Enter sends, and Shift+Enter starts a line", async () => {
  const { simulator, user } = renderChat();
  const reply = simulator.reply("Hello.");
  await user.type(box(), "one{Shift>}{Enter}{/Shift}two{Enter}");
  expect(JSON.stringify((await reply.request).body.messages)).toContain("one\\ntwo");
  expect(box().value).toBe("");
  await turnEnded();
});

test("a blank draft is not sent", async () => {
  const { store, user } = renderChat();
  await user.type(box(), "  {Enter}");
  await user.click(button("Send"));
  expect(store().getState().messages).toEqual([]);
  expect(box().value).toBe("  ");
});

test("the Enter that confirms a composition does not send, and the next one sends once", async () => {
  const { simulator, store } = renderChat();
  simulator.reply("こんにちは。");
  fireEvent.compositionStart(box());
  fireEvent.change(box(), { target: { value: "日本語" } });
  fireEvent.keyDown(box(), { key: "Enter", keyCode: 13, isComposing: true });
  expect(box().value).toBe("日本語");

  // Safari's order of events.
  fireEvent.compositionEnd(box());
  fireEvent.keyDown(box(), { key: "Enter", keyCode: 229, isComposing: false });
  expect(box().value).toBe("日本語");

  fireEvent.keyDown(box(), { key: "Enter", keyCode: 13 });
  await shown("こんにちは。");
  await turnEnded();
  expect(
    store()
      .getState()
      .messages.map(({ role }) => role),
  ).toEqual(["user", "assistant"]);
});

test("a message sent during a reply waits in the queue, and goes next", async () => {
  const { simulator, user } = renderChat();
  const first = simulator.reply({ content: ["First."], hold: beforeTheEnd });
  simulator.reply("Second.");
  await user.type(box(), "one{Enter}");
  await shown("First.");
  await user.type(box(), "two");
  await user.click(button("Send"));
  expect((await screen.findByRole("list", { name: "Queued messages" })).textContent).toContain(
    "two",
  );

  first.release();
  await shown("Second.");
  expect(screen.queryByRole("list", { name: "Queued messages" })).toBeNull();
  await turnEnded();
});

test("a pasted file is attached, but not the picture that comes with copied rich text", () => {
  renderChat();
  const paste = (types: string[]) =>
    fireEvent.paste(box(), { clipboardData: { files: [notes()], types } });
  paste(["text/plain", "text/html", "Files"]);
  expect(screen.queryByText("notes.txt")).toBeNull();
  paste(["Files"]);
  expect(screen.queryByText("notes.txt")).not.toBeNull();
});

test("with files turned off, a paste or a drop attaches nothing", () => {
  renderChat({}, { accept: false });
  const transfer = { files: [notes()], types: ["Files"] };
  fireEvent.paste(box(), { clipboardData: transfer });
  fireEvent.drop(box(), { dataTransfer: transfer });
  expect(screen.queryByText("notes.txt")).toBeNull();
});

test("sending and copying work without the APIs of a secure context", async ({
  onTestFinished,
}) => {
  const { simulator, user } = renderChat();
  const missing = () => {
    throw new TypeError("not a function");
  };
  vi.spyOn(crypto, "randomUUID").mockImplementation(missing);
  vi.spyOn(navigator, "clipboard", "get").mockReturnValue(undefined as never);
  const setData = vi.fn<(type: string, text: string) => void>();
  document.execCommand = () => !fireEvent.copy(document, { clipboardData: { setData } });
  onTestFinished(() => void vi.restoreAllMocks());

  simulator.reply("```sh\nls -l\n```");
  await user.type(box(), "How?{Enter}");
  await shown("sh");
  await turnEnded();
  fireEvent.click(button("Copy code"));
  await screen.findByRole("button", { name: "Copied" });
  expect(setData).toHaveBeenCalledWith("text/plain", "ls -l");
});

test("the second click of a double click on Send does not stop the reply", async () => {
  const { simulator, user, store } = renderChat();
  const reply = simulator.reply({ content: ["Whole."], hold: "response" });
  await user.type(box(), "Hello");
  await user.click(button("Send"));
  await reply.held;
  fireEvent.click(button("Stop"), { detail: 2 });
  expect(store().getState().status).toBe("submitted");
  reply.release();
  await turnEnded();
});

test("on a touch device, Enter starts a line", async ({ onTestFinished }) => {
  vi.stubGlobal("matchMedia", (query: string) => ({ matches: query === "(pointer: coarse)" }));
  onTestFinished(() => void vi.unstubAllGlobals());
  const { user } = renderChat();
  await user.type(box(), "one{Enter}two");
  expect(box().value).toBe("one\ntwo");
});

test("a button that goes away hands the focus to the log", async () => {
  const { simulator, user } = renderChat();
  const reply = simulator.reply({ hold: "response" });
  await user.type(box(), "one{Enter}two{Enter}");
  await user.click(button("Remove from the queue"));
  expect(document.activeElement).toBe(screen.getByRole("log"));
  reply.release();
  await turnEnded();
});

test("the focus goes to the message box when Stop goes by itself", async () => {
  const { simulator, user } = renderChat();
  const reply = simulator.reply({ hold: "response" });
  await user.type(box(), "one{Enter}");
  button("Stop").focus();
  reply.release();
  await turnEnded();
  expect(document.activeElement).toBe(box());
});

test.for([
  ["de_DE", "12.500"],
  ["not a locale", "12.5K"],
])("the locale %s formats the meter's limit as %s", ([locale, limit]) => {
  renderChat({ compaction: { atTokens: 12_500 } }, { labels: { locale } });
  expect(screen.getByRole("meter").getAttribute("aria-valuetext")).toContain(limit);
});
