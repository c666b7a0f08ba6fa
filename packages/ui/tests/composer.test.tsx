import { fireEvent, screen, waitFor } from "@testing-library/react";
import { expect, test, vi } from "vitest";
import { beforeTheEnd, box, button, renderChat, shown, turnEnded } from "./setup.tsx";

const notes = () => new File(["Arrive on Thursday."], "notes.txt", { type: "text/plain" });
const picker = () => document.querySelector<HTMLInputElement>("input[type=file]")!;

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

test("a refused file brings the draft back, and it sends without that file", async () => {
  const { simulator, user } = renderChat();
  const archive = new File([new Uint8Array([0, 255])], "a.zip", { type: "application/zip" });
  await user.upload(picker(), [archive, notes()]);
  await user.type(box(), "Read these.{Enter}");
  await screen.findByRole("alert");
  await waitFor(() => expect(box().value).toBe("Read these."));
  expect(simulator.requests.filter(({ kind }) => kind === "reply")).toEqual([]);

  const reply = simulator.reply("Read.");
  await user.click(button("Remove a.zip"));
  await user.keyboard("{Enter}");
  expect(JSON.stringify((await reply.request).body.messages)).toContain("Arrive on Thursday.");
  await shown("notes.txt");
  await turnEnded();
  expect(box().value).toBe("");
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

test("a draft does not carry over to another person's chat", async () => {
  const { user, setOptions } = renderChat({ id: "draft", scope: "one" });
  await user.type(box(), "Private");
  setOptions({ id: "draft", scope: "two" });
  expect(box().value).toBe("");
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
