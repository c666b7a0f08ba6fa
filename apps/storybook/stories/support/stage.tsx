import type { Meta, StoryObj } from "@storybook/react-vite";
import { type ChatEvent, type ChatOptions, useCompactingChat } from "compacting-chat";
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

function Stage(props: StageProps & { backend: Backend }): ReactElement {
  const { options, route: _route, explanation, backend: loaded, ...chatProps } = props;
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
      <Chat chat={chat} {...chatProps} />
      {explanation && <Inspector store={chat.store} events={events} explanation={explanation} />}
    </div>
  );
}
