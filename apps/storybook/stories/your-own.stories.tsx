import type { Meta } from "@storybook/react-vite";
import { useCompactingChat } from "compacting-chat";
import {
  ChatRoot,
  type ChatRootProps,
  Composer,
  ContextMeter,
  ErrorNotice,
  MessageList,
  ToolCall,
  type ToolCallProps,
} from "compacting-chat-ui";
import { type CSSProperties, type ReactElement, useState } from "react";
import { expect } from "storybook/test";
import type { Backend } from "./support/backend.ts";
import { ask, send, simulatorOf, transcript } from "./support/drive.ts";
import { SUMMARY, TRIP, turns } from "./support/samples.ts";
import { stage, type StageProps, type Story } from "./support/stage.tsx";

export default { ...stage, title: "Your own" } satisfies Meta<StageProps>;

function PlainChat({ fetch }: Pick<Backend, "fetch">): ReactElement {
  const [draft, setDraft] = useState("");
  const { messages, sendMessage, compaction, context } = useCompactingChat({
    fetch,
    initialMessages: TRIP,
    compaction: { atTokens: 300, keepTurns: 1 },
  });
  return (
    <main className="plain">
      <dl>
        {messages.map(({ id, role, content }) => (
          <div key={id}>
            <dt>{role}</dt>
            <dd>{content.map((block) => (block.type === "text" ? block.text : null))}</dd>
            {id === compaction.throughId && <dd>(Summarized up to here.)</dd>}
          </div>
        ))}
      </dl>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          void sendMessage(draft);
          setDraft("");
        }}
      >
        <input
          aria-label="Message"
          value={draft}
          onChange={(event) => setDraft(event.target.value)}
        />
        <button>Send</button>
      </form>
      <p>
        {context.tokens} of {context.atTokens} tokens. Compaction: {compaction.status}.
      </p>
    </main>
  );
}

export const HeadlessHook: Story = {
  render: (_, { loaded }) => <PlainChat fetch={loaded.backend.fetch} />,
  play: async (context) => {
    simulatorOf(context).reply("Yes. The train from Rossio takes 40 minutes.");
    simulatorOf(context).summary(SUMMARY);
    await send(context, "Is Sintra worth a day?");
    await expect(await context.canvas.findByText("(Summarized up to here.)")).toBeVisible();
  },
};

function Arranged(props: Pick<Backend, "fetch"> & Pick<ChatRootProps, "theme">): ReactElement {
  const chat = useCompactingChat({ fetch: props.fetch, initialMessages: TRIP });
  return (
    <ChatRoot chat={chat} theme={props.theme}>
      <header className="topbar">
        <strong>Lisbon in May</strong>
        <ContextMeter />
      </header>
      <MessageList />
      <div className="cc-dock">
        <ErrorNotice />
        <Composer accept={false} />
      </div>
    </ChatRoot>
  );
}

export const Arrangement: Story = {
  render: (_, { loaded, globals }) => (
    <Arranged fetch={loaded.backend.fetch} theme={globals.theme} />
  ),
  play: async (context) => {
    await ask(context, "Is Sintra worth a day?", "Yes. The train from Rossio takes 40 minutes.");
    await expect(context.canvas.getByRole("banner")).toContainElement(
      context.canvas.getByRole("meter"),
    );
    await expect(context.canvas.queryByRole("button", { name: "Attach files" })).toBeNull();
  },
};

function ForecastCard(props: ToolCallProps): ReactElement {
  const { name, status, result } = props;
  if (name !== "get_forecast" || status !== "done" || typeof result?.content !== "string") {
    return <ToolCall {...props} />;
  }
  return <p className="forecast">{result.content}</p>;
}

export const ToolView: Story = {
  args: { components: { ToolCall: ForecastCard } },
  play: async (context) => {
    const call = { type: "tool_use", name: "get_forecast", input: { city: "Lisbon" } };
    await ask(context, "How is the weather?", { content: [call] }, "A good day for the beach.");
    await expect(transcript(context).getByText(/Lisbon: 21 °C/)).toHaveClass("forecast");
  },
};

export const ThemeAndLabels: Story = {
  args: {
    options: {
      initialMessages: turns([
        "Lohnt sich ein Tag in Sintra?",
        "Ja. Der Zug ab Rossio braucht **40 Minuten**.",
      ]),
    },
    labels: { locale: "de", message: "Nachricht", placeholder: "Schreib etwas …", send: "Senden" },
    style: {
      "--cc-accent": "light-dark(#0f766e, #5eead4)",
      "--cc-bubble": "light-dark(#dcf3ee, #173734)",
      "--cc-radius": "0.25rem",
      "--cc-font": "Georgia, serif",
      "--cc-font-size": "1.0625rem",
    } as CSSProperties,
  },
  play: async ({ canvas, userEvent }) => {
    await userEvent.type(await canvas.findByRole("textbox", { name: "Nachricht" }), "Und wann?");
    await expect(canvas.getByRole("button", { name: "Senden" })).not.toHaveAttribute(
      "aria-disabled",
    );
  },
};
