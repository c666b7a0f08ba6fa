import { act, fireEvent, render, screen, waitFor } from "@testing-library/react";
import { useCompactingChat } from "compacting-chat";
import { ChatRoot, ToolCall, type ToolCallProps, Welcome } from "compacting-chat-ui";
import { expect, test } from "vitest";
import { beforeTheEnd, box, button, numbered, renderChat, shown, turnEnded } from "./setup.tsx";

const CUT = "Earlier messages summarized";
const announced = () => document.querySelector("[aria-live=polite]")?.textContent;

test("a reply is announced when it is finished, and not as it streams", async () => {
  const { simulator, user } = renderChat({ initialMessages: numbered(2) });
  const reply = simulator.reply({ content: ["It is **sunny**."], hold: beforeTheEnd });
  await user.type(box(), "Weather?{Enter}");
  await shown("sunny");
  expect(screen.getByRole("log").getAttribute("aria-live")).toBe("off");
  expect(announced()).toBe("");

  reply.release();
  await turnEnded();
  expect(announced()).toBe("Assistant: It is sunny.");
});

test("a reply that arrives in one piece is announced too", async () => {
  const { simulator, user } = renderChat();
  simulator.reply("Yes.");
  await user.type(box(), "Ready?{Enter}");
  await waitFor(() => expect(announced()).toBe("Assistant: Yes."));
});

test("images load from an allowed origin, and from no lookalike", () => {
  const sources = [
    "https://cdn.example/a.png",
    "https://cdn.example.other.example/a.png",
    "https://cdn.example@other.example/a.png",
    "http://cdn.example/a.png",
    "//other.example/a.png",
    "/a.png",
    "data:image/svg+xml;base64,AAAA",
  ];
  renderChat(
    {
      initialMessages: [
        {
          role: "user",
          content: [{ type: "image", source: { type: "url", url: "https://other.example/b.png" } }],
        },
        { role: "assistant", content: sources.map((src) => `![x](${src})`).join("\n\n") },
      ],
    },
    { imageOrigins: ["https://cdn.example/"] },
  );
  expect([...document.images].map(({ src }) => src)).toEqual(["https://cdn.example/a.png"]);
});

test("an open summary stays through the next swap, until it is closed and left", async () => {
  const { simulator, store, user } = renderChat({ initialMessages: numbered(12) });
  simulator.summary("The older summary.");
  await act(() => store().getState().compact({ keepTurns: 4 }));
  const older = button(CUT);
  await user.click(older);

  simulator.summary("The newer summary.");
  await act(() => store().getState().compact({ keepTurns: 1 }));
  expect(screen.getByRole("group", { name: "Summary" }).textContent).toContain(
    "The older summary.",
  );
  expect(document.activeElement).toBe(older);

  await user.click(older);
  await user.click(box());
  await user.click(button(CUT));
  expect(screen.getByRole("group", { name: "Summary" }).textContent).toContain(
    "The newer summary.",
  );
});

test("a turn that was stopped before its reply offers to go on", async () => {
  const { simulator, user } = renderChat();
  const held = simulator.reply({ hold: "response" });
  await user.type(box(), "Hello?{Enter}");
  await act(() => held.held);
  await user.click(button("Stop"));

  simulator.reply("Hello.");
  await user.click(await screen.findByRole("button", { name: "Retry" }));
  await shown("Hello.");
  await turnEnded();
  expect(screen.queryByRole("button", { name: "Retry" })).toBeNull();
});

test("an error is shown in the app's own words for its code", async () => {
  const { simulator, user } = renderChat(
    {},
    { labels: { errors: { "api-account": "Out of credit." } } },
  );
  simulator.reply({ error: { status: 401 } });
  await user.type(box(), "Hello?{Enter}");
  expect((await screen.findByRole("alert")).textContent).toContain("Out of credit.");
});

test("a chat that cannot be loaded says so", async () => {
  const broken = () => Promise.reject(new Error("The disk is full."));
  renderChat(
    { id: "broken", storage: { load: broken, append: broken, delete: broken } },
    { labels: { errors: { "storage-failed": "Not saved." } } },
  );
  expect((await screen.findAllByRole("alert"))[0]?.textContent).toContain("Not saved.");
});

test("a suggestion is sent with one press", async () => {
  const { simulator, user } = renderChat({}, { empty: <Welcome suggestions={["Plan a trip"]} /> });
  const reply = simulator.reply("Where to?");
  await user.click(button("Plan a trip"));
  await shown("Where to?");
  await turnEnded();
  expect(JSON.stringify((await reply.request).body.messages)).toContain("Plan a trip");
  expect(screen.queryByRole("heading")).toBeNull();
});

test("a long input is clipped while it streams, and whole when it is to be approved", () => {
  const input = { content: `${"word ".repeat(5_000)}finish` };
  const Call = ({ status }: Pick<ToolCallProps, "status">) => (
    <ChatRoot chat={useCompactingChat()}>
      <ToolCall id="call" name="write_file" input={input} status={status} />
    </ChatRoot>
  );
  const text = () => screen.getByRole("group", { name: "Input" }).textContent;
  const { rerender } = render(<Call status="preparing" />);
  fireEvent.click(screen.getByRole("button"));
  expect(text().length).toBeLessThan(5_000);
  rerender(<Call status="awaiting" />);
  expect(JSON.parse(text())).toEqual(input);
});

test("a file that the API refuses is named", async () => {
  const source = { type: "base64", media_type: "application/pdf", data: btoa("no PDF") } as const;
  const { user } = renderChat({
    initialMessages: [
      { role: "user", content: [{ type: "document", title: "menu.pdf", source }] },
      { role: "assistant", content: "Noted." },
    ],
  });
  await user.type(box(), "Well?{Enter}");
  expect(await shown(/^menu.pdf was left out/)).toBeTruthy();
});
