import type { ChatMessage } from "compacting-chat";
import { type Activity, eventsOf } from "./activity.ts";

type Branch = readonly Pick<ChatMessage, "id" | "role" | "content" | "toolResults">[];

const RECALL_TOOLS = new Set(["search_chat", "read_chat"]);
const CHARACTERS_PER_TOKEN = 4;

export interface Turn {
  /** Counted from 1. */
  number: number;
  /** As the API counted the prompt and the reply. */
  tokens: number;
  /** An estimate: `tokens`, plus what summaries had taken out, less what recall had put back. */
  uncompacted: number;
}

export interface Figures {
  turns: Turn[];
  swaps: number;
  /** `kept` is of the latest request, `dropped` of the whole branch. */
  thinking: { kept: number; dropped: number };
}

/** Reads the events that concern the branch on screen. An edit leaves the others behind. */
export function figuresOf(activity: Activity, branch: Branch): Figures {
  const places = new Map(branch.map(({ id }, index) => [id, index]));
  const placeOf = (id = ""): number => places.get(id) ?? -1;
  const drops = eventsOf(activity, "thinking-dropped")
    .map(({ messageId }) => placeOf(messageId))
    .filter((place) => place >= 0);

  const turns = new Map<number, Turn>();
  const savedAtStart = new Map<string, number>();
  let [swaps, saved, cut, kept] = [0, 0, -1, 0];

  for (const event of activity) {
    if (event.type === "compaction-applied" && placeOf(event.throughId) >= 0) {
      swaps++;
      saved += event.tokensBefore - event.tokensAfter;
      cut = placeOf(event.throughId);
    } else if (event.type === "reply-started" && places.has(event.messageId)) {
      // A reply that is streaming when a summary lands was still asked for without it.
      savedAtStart.set(event.messageId, saved);
      const carried = drops.filter((place) => place > cut && place < placeOf(event.messageId));
      kept = Math.max(event.thinkingBlocks - carried.length, 0);
    } else if (event.type === "reply-ended" && event.contextTokens && places.has(event.messageId)) {
      const asked = branch.slice(0, placeOf(event.messageId));
      const number = asked.filter(({ role }) => role === "user").length;
      const tokens = event.contextTokens;
      const uncompacted = tokens + (savedAtStart.get(event.messageId) ?? 0) - recalledTokens(asked);
      // The last reply of a tool loop stands for its turn.
      turns.set(number, { number, tokens, uncompacted });
    }
  }
  return { turns: [...turns.values()], swaps, thinking: { kept, dropped: drops.length } };
}

/** With no summary, the model would have had no need to look back. */
function recalledTokens(messages: Branch): number {
  const results = messages.flatMap(({ content, toolResults }) =>
    content
      .filter((block) => block.type === "tool_use")
      .filter(({ name }) => RECALL_TOOLS.has(name))
      .map((call) => JSON.stringify(toolResults?.[call.id]?.content ?? "")),
  );
  return Math.round(results.join("").length / CHARACTERS_PER_TOKEN);
}
