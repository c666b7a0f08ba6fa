// @vitest-environment node
import { useCompactingChat } from "compacting-chat";
import { Chat, Composer, Transcript } from "compacting-chat-ui";
import { createChat, readChat } from "compacting-chat/core";
import { renderToString } from "react-dom/server";
import { expect, test, vi } from "vitest";
import { createBackend, numbered } from "./setup.tsx";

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

test("a transcript renders every message on a server, and no action", async () => {
  const { simulator, fetch } = createBackend({
    tools: [{ name: "order", input_schema: { type: "object" } }],
    needsApproval: ["order"],
  });
  const chat = createChat({ initialMessages: numbered(100), fetch, tools: { order: () => "" } });
  simulator.reply({
    content: ["```js\nlet soup;\n```", { type: "tool_use", name: "order", input: {} }],
  });
  await chat.getState().sendMessage("<script>order()</script>");
  const messages = readChat(JSON.parse((await chat.getState().exportChat()) as string).records);

  const html = renderToString(<Transcript messages={messages} />);
  expect(html.match(/<article/g)).toHaveLength(102);
  for (const text of ["Message 1<", "let soup;", "Needs approval", "&lt;script&gt;"]) {
    expect(html).toContain(text);
  }
  expect(html.match(/<button[^>]*>/g)).toEqual([expect.stringContaining("cc-tool-header")]);
});
