// @vitest-environment node
import { useCompactingChat } from "compacting-chat";
import { Chat, Composer } from "compacting-chat-ui";
import { renderToString } from "react-dom/server";
import { expect, test, vi } from "vitest";
import { numbered } from "./setup.tsx";

test("renders the last messages on a server, with no warning", () => {
  const error = vi.spyOn(console, "error");
  const App = () => <Chat chat={useCompactingChat({ initialMessages: numbered(100) })} />;
  const html = renderToString(<App />);
  expect(html).toContain("Message 100");
  expect(html).not.toContain("Message 50");
  expect(error).not.toHaveBeenCalled();
});

test("a part outside of a root names the mistake", () => {
  expect(() => renderToString(<Composer />)).toThrow("inside <ChatRoot>");
});
