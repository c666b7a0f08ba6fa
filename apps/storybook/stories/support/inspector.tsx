import type { ChatEvent, ChatStore, HistoryItem } from "compacting-chat";
import { type ReactElement, useSyncExternalStore } from "react";

interface InspectorProps {
  store: ChatStore;
  events: ChatEvent[];
  explanation: string;
  keepTurns: number | undefined;
}

export function Inspector({
  store,
  events,
  explanation,
  keepTurns = 2,
}: InspectorProps): ReactElement {
  const { getHistory, context } = useSyncExternalStore(store.subscribe, store.getState);
  const history = getHistory();
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls
    <aside className="inspector" aria-label="Inspector" tabIndex={0}>
      <p>{explanation}</p>
      <p>
        A summary starts when the context passes <code>atTokens</code> (
        {context.atTokens.toLocaleString("en")}), and leaves the last <code>keepTurns</code> (
        {keepTurns}) word for word. The context now has {context.tokens.toLocaleString("en")}{" "}
        tokens.
      </p>
      <h2>The next request carries</h2>
      <ol aria-label="History">
        {history.map((item, index) => (
          <li key={index} data-role={item.role}>
            <b>{item.role}</b> <span>{describe(item)}</span> <small>{item.tokens}</small>
          </li>
        ))}
      </ol>
      {events.length > 0 && <h2>Events</h2>}
      <ol aria-label="Events">
        {events.map((event, index) => (
          <li key={index}>
            <code>{event.type}</code>
          </li>
        ))}
      </ol>
      <footer>The hook and the route are real. The model is simulated.</footer>
    </aside>
  );
}

function describe({ content }: HistoryItem): string {
  return content.map((block) => (block.type === "text" ? block.text : `[${block.type}]`)).join(" ");
}
