import { act, cleanup, fireEvent, screen, waitFor, within } from "@testing-library/react";
import type { InitialMessage } from "compacting-chat";
import { afterEach, expect, test, vi } from "vitest";
import { beforeTheEnd, box, button, numbered, renderChat, shown, turnEnded } from "./setup.tsx";

const text = (name: string, content = `The text of ${name}`) =>
  new File([content], name, { type: "text/plain" });
const archive = (name: string) => new File([new Uint8Array([0, 255])], name);
const pickerIn = (selector: string) =>
  document.querySelector<HTMLInputElement>(`${selector} input[type=file]`)!;
const editor = () => screen.getByRole<HTMLTextAreaElement>("textbox", { name: "Edit message" });
const problems = () => screen.queryByRole("alert")?.textContent;
/** Each fits a message, and two do not. */
const book = (name: string) => text(name, "word ".repeat(500_000));

const withFiles: InitialMessage[] = [
  {
    role: "user",
    content: [
      ...["one.txt", "two.txt"].map((title) => ({
        type: "document" as const,
        title,
        source: {
          type: "text" as const,
          media_type: "text/plain" as const,
          data: `The text of ${title}`,
        },
      })),
      { type: "text", text: "Compare these." },
    ],
  },
  { role: "assistant", content: "They differ." },
];

/** New modules have none of the old ones' memory, as after a reload. */
async function reload(): Promise<typeof renderChat> {
  cleanup();
  vi.resetModules();
  return (await import("./setup.tsx")).renderChat;
}

afterEach(() => {
  vi.restoreAllMocks();
  sessionStorage.clear();
});

test("each bad file is named when it is added, and its error goes with it", async () => {
  const { simulator, store, user } = renderChat();
  await user.upload(pickerIn(".cc-composer"), [
    archive("a.zip"),
    text("notes.txt"),
    text("b.txt", ""),
  ]);
  await waitFor(() => expect(problems()).toMatch(/a\.zip.*b\.txt.*empty/));
  expect(problems()).not.toContain("notes.txt");

  await user.type(box(), "Read these.{Enter}");
  expect(box().value).toBe("Read these.");
  expect(store().getState().messages).toEqual([]);

  await user.click(button("Remove a.zip"));
  expect(problems()).not.toContain("a.zip");
  await user.click(button("Remove b.txt"));
  expect(problems()).toBeUndefined();

  const reply = simulator.reply("Read.");
  await user.keyboard("{Enter}");
  expect(JSON.stringify((await reply.request).body.messages)).toContain("The text of notes.txt");
  await shown("Read.");
  await turnEnded();
  expect(box().value).toBe("");
});

test("Enter during a file's check waits for it, and sends once", async () => {
  const { simulator, store } = renderChat();
  simulator.reply("Read.");
  fireEvent.drop(box(), { dataTransfer: { files: [text("notes.txt")], types: ["Files"] } });
  fireEvent.keyDown(box(), { key: "Enter" });
  fireEvent.keyDown(box(), { key: "Enter" });
  await shown("Read.");
  await turnEnded();
  expect(store().getState().messages).toHaveLength(2);
  expect(store().getState().queue).toEqual([]);
});

test("a refused send returns the draft, and the error goes when a file does", async () => {
  const { store, user } = renderChat();
  await user.upload(pickerIn(".cc-composer"), [book("one.txt"), book("two.txt")]);
  await user.type(box(), "Compare these.{Enter}");
  await waitFor(() => expect(problems()).toMatch(/one\.txt.*two\.txt/));
  await waitFor(() => expect(box().value).toBe("Compare these."));
  expect(store().getState().messages).toEqual([]);

  await user.type(box(), " Please.");
  expect(problems()).toBeDefined();
  await user.click(button("Remove two.txt"));
  expect(problems()).toBeUndefined();
  expect(button("Remove one.txt")).toBeDefined();
});

test("a refusal is shown beside a turn that can be retried, and returns the draft", async () => {
  const { simulator, user } = renderChat();
  simulator.reply({ content: ["Cut short."], fail: { at: beforeTheEnd, with: "reset" } });
  await user.type(box(), "Hello{Enter}");
  await screen.findByRole("button", { name: "Retry" });
  await user.upload(pickerIn(".cc-composer"), [book("one.txt"), book("two.txt")]);
  await user.type(box(), "Compare these.{Enter}");
  await screen.findByText(/cannot be sent together/);
  await waitFor(() => expect(box().value).toBe("Compare these."));
  expect(button("Retry")).toBeDefined();
});

test("the editor removes and adds files", async () => {
  const { simulator, user } = renderChat({ initialMessages: withFiles });
  await user.click(button("Edit"));
  await user.click(button("Remove one.txt"));
  await user.upload(pickerIn(".cc-editor"), text("three.txt"));
  fireEvent.drop(editor(), { dataTransfer: { files: [text("four.txt")], types: ["Files"] } });
  expect(screen.getAllByText("four.txt")).toHaveLength(1);

  const reply = simulator.reply("They agree.");
  await user.click(button("Save"));
  const sent = JSON.stringify((await reply.request).body.messages);
  expect(sent.match(/(?<=The text of )\w+/g)).toEqual(["two", "three", "four"]);
  await shown("They agree.");
  await turnEnded();
});

test("a refused edit opens again as it was", async () => {
  const { user } = renderChat({ initialMessages: numbered(2) });
  await user.click(button("Edit"));
  await user.upload(pickerIn(".cc-editor"), [book("one.txt"), book("two.txt")]);
  await user.type(editor(), ", with books{Enter}");
  await waitFor(() => expect(problems()).toContain("one.txt"));
  await waitFor(() => expect(editor().value).toBe("Message 1, with books"));
  await user.click(button("Cancel"));
  expect(problems()).toBeUndefined();
});

test("with files turned off, the editor offers none", async () => {
  const { user } = renderChat({ initialMessages: numbered(2) }, { accept: false });
  await user.click(button("Edit"));
  expect(screen.queryByRole("button", { name: "Attach files" })).toBeNull();
});

test("an unchanged edit makes no branch", async () => {
  const { store, user } = renderChat({ initialMessages: withFiles });
  const before = store().getState().messages;
  await user.click(button("Edit"));
  await user.click(button("Save"));
  await turnEnded();
  expect(store().getState().messages).toEqual(before);
  expect(document.activeElement).toBe(button("Edit"));
});

test("each chat and each user has a draft of their own, with its files", async () => {
  const { user, setOptions } = renderChat({ id: "first", scope: "one" });
  await user.type(box(), "Private");
  await user.upload(pickerIn(".cc-composer"), text("notes.txt"));
  for (const other of [
    { id: "second", scope: "one" },
    { id: "first", scope: "two" },
  ]) {
    setOptions(other);
    expect(box().value).toBe("");
    expect(screen.queryByText("notes.txt")).toBeNull();
  }
  setOptions({ id: "first", scope: "one" });
  expect(box().value).toBe("Private");
  expect(button("Remove notes.txt")).toBeDefined();
});

test("an open edit survives a switch to another version of an earlier message", async () => {
  const { simulator, store, user } = renderChat({ initialMessages: numbered(4) });
  simulator.reply("Another reply.");
  await act(() => store().getState().regenerate(store().getState().messageIds[1]));
  await user.click(button("Previous version"));
  await user.click(screen.getAllByRole("button", { name: "Edit" })[1]!);
  await user.keyboard(", changed");
  await user.click(button("Next version"));
  await shown("Another reply.");
  await user.click(button("Previous version"));
  expect(editor().value).toBe("Message 3, changed");
  expect(document.activeElement).toBe(button("Previous version"));
});

test("a draft and an open edit survive a reload, and a file asks to be attached again", async () => {
  const initialMessages = numbered(2).map((message, index) => ({ ...message, id: `m${index}` }));
  const options = { id: "reloaded", initialMessages };
  const before = renderChat(options);
  await before.user.type(box(), "Half a thought");
  await before.user.upload(pickerIn(".cc-composer"), text("notes.txt"));
  await before.user.click(button("Edit"));
  await before.user.keyboard(", changed");

  const { simulator, user } = (await reload())(options);
  expect(box().value).toBe("Half a thought");
  expect(editor().value).toBe("Message 1, changed");
  expect(problems()).toContain("Attach “notes.txt” again");

  await user.click(button("Cancel"));
  await user.upload(pickerIn(".cc-composer"), text("notes.txt"));
  expect(problems()).toBeUndefined();
  simulator.reply("Read.");
  await user.click(button("Send"));
  await within(screen.getByRole("log")).findByText("Read.");
  await turnEnded();
  expect(sessionStorage).toHaveLength(0);
});

test("with keepDrafts off, nothing is stored", async () => {
  const { user } = renderChat({ id: "private" }, { keepDrafts: false });
  await user.type(box(), "Private");
  expect(box().value).toBe("Private");
  expect(sessionStorage).toHaveLength(0);
});

test("typing works where storage is full or damaged", async () => {
  vi.spyOn(Storage.prototype, "getItem").mockReturnValue('{"not":"drafts"}');
  vi.spyOn(Storage.prototype, "setItem").mockImplementation(() => {
    throw new DOMException("Full", "QuotaExceededError");
  });
  const { user } = renderChat({ id: "full" });
  await user.type(box(), "Still here");
  expect(box().value).toBe("Still here");
});
