import { render, screen } from "@testing-library/react";
import { userEvent } from "@testing-library/user-event";
import { useCompactingChat } from "compacting-chat";
import {
  Chat,
  ChatRoot,
  Composer,
  Message,
  MessageList,
  type MessageProps,
} from "compacting-chat-ui";
import { Profiler, type ReactElement } from "react";
import { expect, test } from "vitest";
import { box, createBackend, numbered, shown, turnEnded } from "./setup.tsx";

const initialMessages = numbered(2_000);
const compaction = { auto: false };

/** Streams a reply up to its first word, and returns a function that streams the rest. */
async function startReply({
  simulator,
}: ReturnType<typeof createBackend>): Promise<() => Promise<void>> {
  const text = `Start ${"word ".repeat(60)}finish`;
  const pace = { firstTokenMs: 0, deltaMs: 5 };
  const reply = simulator.reply({ content: [text], deltaChars: 5, pace, hold: 6 });
  await userEvent.type(box(), "Go{Enter}");
  await shown(/^Start/);
  return async () => {
    reply.release();
    await shown(/finish$/);
    await turnEnded();
  };
}

test("deltas render no finished row, even under a parent that renders on each of them", async () => {
  const backend = createBackend();
  const rendered: string[] = [];
  const Counted = ({ message }: MessageProps): ReactElement => (
    <Profiler id={message.id} onRender={(id) => rendered.push(id)}>
      <Message message={message} />
    </Profiler>
  );
  function App(): ReactElement {
    const chat = useCompactingChat({
      fetch: backend.fetch,
      initialMessages,
      compaction,
      throttle: 0,
    });
    return (
      <div data-count={chat.messages.length}>
        <Chat
          chat={chat}
          labels={{ tools: {} }}
          imageOrigins={[]}
          components={{ Message: Counted }}
        />
      </div>
    );
  }
  render(<App />);
  const finish = await startReply(backend);
  rendered.length = 0;
  await finish();

  expect(rendered.length).toBeGreaterThan(3);
  expect(new Set(rendered).size).toBe(1);
  expect(screen.getAllByRole("article").length).toBeLessThanOrEqual(20);
});

test("deltas do not render the composer, and keystrokes do not render the list", async () => {
  const backend = createBackend();
  const commits: string[] = [];
  const count = (id: string) => commits.filter((other) => other === id).length;
  function App(): ReactElement {
    const chat = useCompactingChat({
      fetch: backend.fetch,
      initialMessages,
      compaction,
      throttle: 0,
    });
    return (
      <ChatRoot chat={chat}>
        <Profiler id="list" onRender={(id) => commits.push(id)}>
          <MessageList />
        </Profiler>
        <Profiler id="composer" onRender={(id) => commits.push(id)}>
          <Composer />
        </Profiler>
      </ChatRoot>
    );
  }
  render(<App />);
  const finish = await startReply(backend);
  await shown("Start word word word");

  commits.length = 0;
  await userEvent.type(box(), "typing");
  expect([count("composer"), count("list")]).toEqual([6, 0]);

  commits.length = 0;
  await finish();
  expect(count("list")).toBeGreaterThan(3);
  // Once, for "Stop" to go at the end.
  expect(count("composer")).toBe(1);
});
