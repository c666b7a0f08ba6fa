import "fake-indexeddb/auto";
import { QueryClient, QueryClientProvider } from "@tanstack/react-query";
import { act, render, screen, waitFor } from "@testing-library/react";
import { userEvent } from "@testing-library/user-event";
import { ChatList } from "compacting-chat-ui";
import { createChat } from "compacting-chat/core";
import { indexedDbStorage, serverStorage } from "compacting-chat/storage";
import { StrictMode } from "react";
import { describe, expect, test, vi } from "vitest";
import { button, createBackend, databaseBackend } from "./setup.tsx";

const BACKENDS = {
  IndexedDB: () => ({
    ...createBackend(),
    storage: indexedDbStorage({ name: crypto.randomUUID() }),
  }),
  "a database": () => {
    const backend = databaseBackend();
    return { ...backend, storage: serverStorage({ fetch: backend.fetch }) };
  },
};

const titles = () => screen.queryAllByRole("listitem").map((row) => row.textContent);
const listed = (...expected: string[]) => waitFor(() => expect(titles()).toEqual(expected));

function save(storage, id: string, scope?: string) {
  const content = [{ type: "text", text: id }];
  return storage.append({ id, scope }, [{ v: 1, kind: "user", id, at: 1, content }]);
}

describe.each(Object.entries(BACKENDS))("with %s", (_, create) => {
  test("follows a new chat, a rename and a deletion that were made elsewhere", async () => {
    const { storage, fetch } = create();
    render(<ChatList storage={storage} />, { wrapper: StrictMode });
    await screen.findByText("No chats yet.");

    const chat = createChat({ id: "soup", storage, fetch });
    await act(() => chat.getState().sendMessage("Leek soup?"));
    await listed("Leek soup?");
    await storage.rename({ id: "soup" }, "Sunday");
    await listed("Sunday");
    await chat.getState().clear();
    await waitFor(() => expect(titles()).toEqual([]));
    chat.close();
  });

  test("a label that is undefined keeps its default", async () => {
    const { storage } = create();
    await save(storage, "soup");
    render(<ChatList storage={storage} labels={{ renameChat: undefined }} />);
    expect(await screen.findByRole("button", { name: "Rename “soup”" })).toBeTruthy();
  });

  test("a deletion empties a page of this browser that is not listening to the route", async () => {
    const { storage, fetch } = create();
    await save(storage, "soup");
    const route = storage.route && { ...storage.route, watch() {} };
    const chat = createChat({ id: "soup", storage: { ...storage, route }, fetch });
    await chat.getState().flush();
    expect(chat.getState().messages).toHaveLength(1);
    await storage.delete({ id: "soup" });
    await waitFor(() => expect(chat.getState().messages).toEqual([]));
    chat.close();
  });

  test("pages, searches, renames and deletes", async () => {
    const { storage } = create();
    for (let n = 10; n < 61; n++) await save(storage, `chat ${n}`);
    const [user, onDelete] = [userEvent.setup(), vi.fn<(id: string) => void>()];
    render(<ChatList storage={storage} onDelete={onDelete} />);
    await user.click(await screen.findByText("Show more"));
    await waitFor(() => expect(titles()).toHaveLength(51));
    expect(screen.queryByText("Show more")).toBeNull();

    await user.type(screen.getByLabelText("Search chats"), "42");
    await listed("chat 42");
    await user.click(button("Rename “chat 42”"));
    await user.keyboard("<b>Answer</b>{Enter}");
    await listed("<b>Answer</b>");
    expect(document.activeElement).toBe(button("<b>Answer</b>"));

    await user.click(button("Delete “<b>Answer</b>”"));
    await user.keyboard("{Escape}");
    await user.click(button("Delete “<b>Answer</b>”"));
    expect(onDelete).not.toHaveBeenCalled();
    await user.click(button("Delete"));
    await screen.findByText("No chats match.");
    await waitFor(() => expect(onDelete.mock.calls).toEqual([["chat 42"]]));
  });
});

test("shows no chat of the user before, whatever the app's query defaults", async () => {
  const { storage } = BACKENDS.IndexedDB();
  await save(storage, "Ann's", "ann");
  const queries = { staleTime: Infinity, refetchOnMount: false, placeholderData: (old) => old };
  const client = new QueryClient({ defaultOptions: { queries } });
  const app = (scope) => (
    <QueryClientProvider client={client}>
      <ChatList storage={storage} scope={scope} />
    </QueryClientProvider>
  );
  const { rerender } = render(app("ann"));
  await listed("Ann's");
  rerender(app("bob"));
  expect(titles()).toEqual([]);
  await act(() => save(storage, "Ann's next", "ann"));
  rerender(app("ann"));
  await waitFor(() => expect(titles()).toHaveLength(2));
});

test("a rename that fails says why, and keeps what was typed", async () => {
  const { storage } = BACKENDS.IndexedDB();
  await save(storage, "soup");
  vi.spyOn(storage, "rename").mockRejectedValueOnce(new Error("The disk is full."));
  const user = userEvent.setup();
  render(<ChatList storage={storage} />);
  await user.click(await screen.findByRole("button", { name: "Rename “soup”" }));
  await user.keyboard("Sunday{Enter}");
  expect((await screen.findByRole("alert")).textContent).toContain("The disk is full.");
  await user.keyboard("{Enter}");
  await listed("Sunday");
  expect(screen.queryByRole("alert")).toBeNull();
});
