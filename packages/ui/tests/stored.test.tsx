import { act, render, screen } from "@testing-library/react";
import { userEvent } from "@testing-library/user-event";
import { useCompactingChat } from "compacting-chat";
import { Chat } from "compacting-chat-ui";
import { serverStorage } from "compacting-chat/storage";
import { StrictMode } from "react";
import { expect, test, vi } from "vitest";
import { databaseBackend, numbered, renderChat, shown } from "./setup.tsx";

const file = (type, media_type, data) => ({ type, source: { type: "base64", media_type, data } });

test("fetches a stored image when it is shown", async () => {
  const { fetch } = databaseBackend();
  const storage = serverStorage({ fetch });
  const files = [
    file("image", "image/png", "aW1hZ2U="),
    file("document", "application/pdf", "cGRm"),
  ];
  await storage.append({ id: "chat" }, [
    { v: 1, kind: "user", id: "q", at: 1, content: files as any },
  ]);
  const loadFile = vi.spyOn(storage.route, "loadFile").mockRejectedValueOnce(new Error("Offline"));
  const App = () => <Chat chat={useCompactingChat({ id: "chat", storage, fetch })} />;
  render(<App />, { wrapper: StrictMode });

  await userEvent.click(await shown("Load the image again"));
  const image = await screen.findByRole<HTMLImageElement>("img", { name: "Image" });
  expect(image.src).toBe("data:image/png;base64,aW1hZ2U=");
  expect(loadFile.mock.calls.map(([, block]) => block.type)).toEqual(["image", "image"]);
});

test("marks a reply that was edited, and not the app's initial messages", async () => {
  const { store } = renderChat({ initialMessages: numbered(4) });
  expect(screen.queryByText("Edited")).toBeNull();
  await act(() => store().getState().edit(store().getState().messageIds[3]!, "A refund is due."));
  expect((await shown("Edited")).closest("article")!.textContent).toContain("A refund is due.");
});
