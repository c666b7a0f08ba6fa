import { render } from "@testing-library/react";
import { type InitialMessage, useCompactingChat } from "compacting-chat";
import { Chat } from "compacting-chat-ui";
import { renderToString } from "react-dom/server";
import { expect, test, vi } from "vitest";
import { shown } from "./setup.tsx";

test("hydrates over its own markup, keeping the rows", async () => {
  const initialMessages: InitialMessage[] = [
    { role: "user", content: "Show me." },
    {
      role: "assistant",
      content: "| a |\n|---|\n| 1 |\n\n![x](https://a.example/x)\n\n```js\nlet a\n```",
    },
  ];
  const App = () => <Chat chat={useCompactingChat({ initialMessages })} />;
  const container = document.body.appendChild(document.createElement("div"));
  container.innerHTML = renderToString(<App />);
  const table = container.querySelector("table");

  const error = vi.spyOn(console, "error");
  render(<App />, { container, hydrate: true });
  await shown("let");
  expect(table?.isConnected).toBe(true);
  expect(error).not.toHaveBeenCalled();
});
