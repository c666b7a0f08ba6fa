import type { Meta, StoryObj } from "@storybook/react-vite";
import {
  type ChatEvent,
  type ChatOptions,
  type ChatStore,
  useCompactingChat,
} from "compacting-chat";
import { Chat, type ChatProps } from "compacting-chat-ui";
import { type ReactElement, useState } from "react";
import { type Backend, createBackend, type RouteOptions } from "./backend.ts";
import { Inspector } from "./inspector.tsx";

export interface StageProps extends Omit<ChatProps, "chat"> {
  /** For `useCompactingChat`. */
  options?: ChatOptions;
  /** For `createChatHandler`. */
  route?: RouteOptions;
  /** Adds a panel with this text, the next request's history and the hook's events. */
  explanation?: string;
  /** Adds a button that asks these, one for each press. */
  questions?: string[];
}

export type Story = StoryObj<StageProps>;

const hidden = { table: { disable: true } };

/** What every story shares: a fresh backend, and the hook and `<Chat>` on top of it. */
export const stage = {
  loaders: [({ args }) => ({ backend: createBackend(args.route) })],
  argTypes: { options: hidden, route: hidden, explanation: hidden, empty: hidden },
  render: (args, { loaded, globals }) => (
    <Stage theme={globals.theme} {...args} backend={loaded.backend} />
  ),
} satisfies Meta<StageProps>;

export function Stage(props: StageProps & { backend: Backend }): ReactElement {
  const { options, route: _route, explanation, questions, backend: loaded, ...chatProps } = props;
  // A change of controls runs the loaders again, but a chat keeps the backend it began with.
  const [backend] = useState(loaded);
  const [events, setEvents] = useState<ChatEvent[]>([]);
  const chat = useCompactingChat({
    ...options,
    fetch: backend.fetch,
    onEvent: (event) => {
      if (!event.type.startsWith("reply-")) setEvents((all) => [...all, event]);
    },
  });
  return (
    <div className="stage cc-theme" data-theme={props.theme}>
      <Chat
        chat={chat}
        toolbar={questions && <AskNext store={chat.store} questions={questions} />}
        {...chatProps}
      />
      {explanation && (
        <Inspector
          store={chat.store}
          events={events}
          explanation={explanation}
          keepTurns={options?.compaction?.keepTurns}
        />
      )}
    </div>
  );
}

function AskNext({ store, questions }: { store: ChatStore; questions: string[] }): ReactElement {
  function ask(): void {
    const { messages, queue, sendMessage } = store.getState();
    const asked = messages.filter(({ role }) => role === "user").length + queue.length;
    void sendMessage(questions[asked % questions.length]!);
  }
  return (
    <button type="button" className="cc-button" onClick={ask}>
      Ask the next question
    </button>
  );
}
