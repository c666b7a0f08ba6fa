import type { Script, SimulatedRequest } from "compacting-chat-simulator";
import { MARKDOWN } from "./samples.ts";

interface Topic {
  question: string;
  keywords: RegExp;
  answer: string;
}

const TOPICS: Topic[] = [
  {
    question: "Plan four days in Lisbon",
    keywords: /plan|lisbon|itinerary/i,
    answer: `Lisbon is steep, so each day keeps to one part of town.

1. **Alfama.** Start at the castle, and walk down through the lanes to the cathedral. Stay for fado after dinner.
2. **Belém.** Take tram 15 to the monastery before the coaches arrive, then follow the river to the tower.
3. **Sintra.** A day out by train, for the palaces and the woods.
4. **Chiado and Príncipe Real.** Bookshops, the botanical garden, and the sunset from São Pedro de Alcântara.

Shall we work out the budget next?`,
  },
  { question: "Split a budget of €900", keywords: /budget|cost|price|€/i, answer: MARKDOWN },
  {
    question: "What should we pack in May?",
    keywords: /pack|wear|bring/i,
    answer:
      "May is mild, at about 22 °C, and evenings by the river are cool. Bring a light jacket, sun cream, and **shoes with a good grip**: the pavements are polished stone.",
  },
  {
    question: "Find a day trip by train",
    keywords: /train|sintra|beach|day trip/i,
    answer: `There are two easy ones.

- **Sintra** is 40 minutes from Rossio. Go on a weekday, see the Pena palace first, and walk down through the woods.
- **Cascais** is 40 minutes from Cais do Sodré. Sit on the left for the sea, and get off at Carcavelos for the widest beach.

With time for one, choose Sintra.`,
  },
  {
    question: "Where should we stay?",
    keywords: /stay|hotel|sleep/i,
    answer:
      "Stay in **Príncipe Real**. It is quiet at night, a short walk from Chiado, and full of small restaurants. Alfama is prettier, but its stairs are hard work with luggage.",
  },
  {
    question: "What should we eat?",
    keywords: /\beat|food|dinner|lunch|vegetarian/i,
    answer:
      "Start with a **pastel de nata**, still warm. At lunch, ask for the *prato do dia*. A vegetarian does well with *peixinhos da horta*, which are fried green beans in spite of the name.",
  },
];

export const QUESTIONS = TOPICS.map(({ question }) => question);

/** What the simulated model says when a story has no script for it. */
export function guide({ kind, body }: SimulatedRequest): Script | undefined {
  if (kind !== "reply") return undefined;
  const content = body.messages.findLast(({ role }) => role === "user")?.content ?? "";
  const said =
    typeof content === "string"
      ? content
      : content.map((block) => (block.type === "text" ? block.text : "")).join(" ");
  // The first topic is the broadest, so any other that fits is the better answer.
  const topic = TOPICS.findLast(({ keywords }) => keywords.test(said));
  const text =
    topic?.answer ??
    `This model is simulated, and knows about one trip to Lisbon. It can answer these:\n\n${QUESTIONS.map((question) => `- ${question}`).join("\n")}`;
  const thinking = topic
    ? `They ask: “${said}”. I have notes on that.`
    : "I have no notes on that.";
  return { content: [{ type: "thinking", thinking }, text] };
}
