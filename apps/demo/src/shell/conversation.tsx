import { useChatList } from "compacting-chat";
import {
  ChatRoot,
  Composer,
  ContextMeter,
  ErrorNotice,
  MessageList,
  MessageQueue,
  SetupNotice,
  Welcome,
} from "compacting-chat-ui";
import { ChartSpline, PanelLeft, Pause, Play } from "lucide-react";
import type { ReactElement } from "react";
import { Inspector } from "../inspector/inspector.tsx";
import { PERSONAS } from "../kitchen/prompts.ts";
import { SUGGESTIONS } from "../kitchen/questions.ts";
import type { ChatAddress } from "./address.ts";
import { ModelBadge } from "./model-badge.tsx";
import { PLACES } from "./saved-chats.ts";
import { Switches } from "./switches.tsx";
import { useKitchenChat } from "./use-kitchen-chat.ts";
import { usePlayer } from "./use-player.ts";

const labels = {
  placeholder: "Ask about dinner…",
  tools: { read_clock: "Kitchen clock", order_groceries: "Grocery order" },
  setups: { cook: PERSONAS.cook.label, budget: PERSONAS.budget.label },
  defaultSetup: PERSONAS.cook.label,
};

export function Conversation({ id, place }: ChatAddress): ReactElement {
  const chat = useKitchenChat({ id, place });
  const { isPlaying, toggle } = usePlayer(chat.store);
  const { chats } = useChatList({ storage: PLACES[place].storage });
  const title = chats.find((saved) => saved.id === id)?.title;

  const welcome = (
    <Welcome title="What shall we cook?" suggestions={SUGGESTIONS}>
      <p>
        Chat for as long as you like. Earlier turns are summarized in the background, and the
        inspector shows it happen.
      </p>
      <button type="button" className="button primary play" onClick={toggle}>
        <Play /> Play a long conversation
      </button>
    </Welcome>
  );

  return (
    <>
      <main className="conversation">
        {/* The header is inside the root, so that a file dropped on it is attached too. */}
        <ChatRoot chat={chat} labels={labels}>
          <header className="bar">
            <button
              type="button"
              className="icon-button for-sidebar"
              popoverTarget="sidebar"
              aria-label="Chats and controls"
            >
              <PanelLeft />
            </button>
            <h1>{title || "New chat"}</h1>
            <ModelBadge />
            <button
              type="button"
              className="button shrinks"
              title={isPlaying ? undefined : "Play a long conversation"}
              onClick={toggle}
            >
              {isPlaying ? <Pause /> : <Play />}
              <span>{isPlaying ? "End playback" : "Play"}</span>
            </button>
            <button
              type="button"
              className="icon-button for-inspector"
              popoverTarget="inspector"
              aria-label="Inspector"
            >
              <ChartSpline />
            </button>
          </header>
          <MessageList empty={welcome} />
          <div className="cc-dock">
            <ErrorNotice />
            <SetupNotice />
            <MessageQueue />
            <Composer accept="image/*,application/pdf,text/*,.md,.json,.docx,.xlsx">
              <Switches id={id} store={chat.store} />
              <ContextMeter />
            </Composer>
          </div>
        </ChatRoot>
      </main>
      <Inspector id={id} store={chat.store} />
    </>
  );
}
