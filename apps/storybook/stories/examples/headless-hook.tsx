import { useCompactingChat } from "compacting-chat";
import { type ReactElement, useState } from "react";

export function PlainChat(): ReactElement {
  const [draft, setDraft] = useState("");
  const { messages, sendMessage, compaction, context } = useCompactingChat({
    compaction: { atTokens: 250, keepTurns: 1 },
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
