import type { ChatMessage, HistoryItem } from "compacting-chat";
import { Bot, FoldVertical, SlidersHorizontal, User } from "lucide-react";
import type { ReactElement } from "react";
import { excerptOf } from "./excerpt.ts";
import { countOf, formatNumber } from "./format.ts";

const ICONS = { user: User, assistant: Bot, operator: SlidersHorizontal, summary: FoldVertical };

interface SideBySideProps {
  messages: ChatMessage[];
  history: HistoryItem[];
  pendingThroughId: string | undefined;
}

/** Each message of the transcript, beside what stands for it in the next request. */
export function SideBySide({ messages, history, pendingThroughId }: SideBySideProps): ReactElement {
  const countThrough = (id?: string): number => messages.findIndex((it) => it.id === id) + 1;
  const summary = history.find(({ role }) => role === "summary");
  const [covered, pending] = [countThrough(summary?.messageId), countThrough(pendingThroughId)];

  return (
    <section>
      <table className="views" aria-label="What you and the model see">
        <thead>
          <tr>
            <th>
              You see <small>{countOf(messages.length, "message")}</small>
            </th>
            <th>
              The model sees <small>tokens</small>
            </th>
          </tr>
        </thead>
        <tbody>
          {summary && <SummaryRow summary={summary} covered={messages.slice(0, covered)} />}
          {messages.slice(covered).map((message, index) => (
            <tr key={message.id} data-pending={covered + index < pending}>
              <td>
                <Chip {...message} />
              </td>
              <td>
                <Sent message={message} history={history} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {messages.length === 0 && (
        <p className="hint empty">
          Both start out the same. Past the threshold, the model gets a summary in place of earlier
          messages, and you keep them all.
        </p>
      )}
    </section>
  );
}

function SummaryRow(props: { summary: HistoryItem; covered: ChatMessage[] }): ReactElement {
  const { summary, covered } = props;
  const shown = covered.slice(0, covered.length > 3 ? 2 : 3);
  const more = covered.length - shown.length;
  return (
    <tr className="summary-row">
      <td>
        {shown.map((message) => (
          <Chip key={message.id} {...message} />
        ))}
        {more > 0 && <p className="chip absent">and {formatNumber(more)} more</p>}
      </td>
      <td>
        <p className="chip" data-role="summary">
          <FoldVertical />
          <span>Summary</span>
          <b>{formatNumber(summary.tokens)}</b>
        </p>
        <p className="hint">in place of {countOf(covered.length, "message")}</p>
      </td>
    </tr>
  );
}

function Sent({
  message,
  history,
}: {
  message: ChatMessage;
  history: HistoryItem[];
}): ReactElement {
  const items = history.filter(({ messageId }) => messageId === message.id);
  // Two messages of one role in a row go to the API as one.
  const absence = message.leftOut ? "Left out" : "Joined to the one above";
  return (
    <>
      {items.length === 0 && <p className="chip absent">{absence}</p>}
      {items.map((item, index) => (
        <Chip key={index} {...item} />
      ))}
    </>
  );
}

type ChipProps = Pick<HistoryItem, "role" | "content"> & { tokens?: number };

function Chip({ role, content, tokens }: ChipProps): ReactElement {
  const Icon = ICONS[role];
  return (
    <p className="chip" data-role={role}>
      <Icon />
      <span>{role === "operator" ? "Instructions" : excerptOf(content)}</span>
      {tokens !== undefined && role !== "operator" && <b>{formatNumber(tokens)}</b>}
    </p>
  );
}
