import type { Entry } from "../prompt/entries.ts";
import type { Dice } from "./dice.ts";
import { excerpt } from "./text.ts";

const FILLER = new Set(
  `about again also and any are best between can could describe design does explain for from give
  good has have help hello how into just like list make more need next not now our over please
  should show some suggest tell than thanks that the their them then there these they this use
  want was way were what when where which who why will with would write you your`.split(/\s+/),
);

type Passage = (topic: string, dice: Dice) => string;

const OPENINGS: Passage[] = [
  (topic) => `Here is a practical way to approach **${topic}**, starting with what matters most.`,
  (topic) => `For **${topic}**, I would begin small and let real use decide what comes next.`,
  (topic) => `There are a few sound options for **${topic}**, and the differences are mostly cost.`,
  (topic) => `The short answer on **${topic}**: settle the basics now and keep the rest flexible.`,
];

const ADVICE = [
  "**Name the goal.** Write down what a good result looks like before choosing any tools.",
  "**Start with one case.** A narrow version that works teaches more than a broad plan.",
  "**Keep one source of truth.** Derive everything else, so that nothing can drift apart.",
  "**Plan for mistakes.** Decide early what happens when an input is missing or wrong.",
  "**Measure before tuning.** The slow or costly part is rarely the one you expect.",
  "**Make it reversible.** Prefer choices that you can undo in an afternoon.",
  "**Ask for feedback early.** Ten minutes of watching someone beats a week of guessing.",
];

const OPTIONS = [
  "| Keep it minimal | Low | You are still learning what is needed |",
  "| Adopt something proven | Medium | The problem is common and well understood |",
  "| Build it to measure | High | The details are what set you apart |",
  "| Do it in stages | Medium | You need results before everything is ready |",
  "| Wait and observe | None | The cost of a wrong choice is high |",
];

const SECTIONS: Passage[] = [
  (_, dice) => {
    const steps = dice.take(ADVICE, 4).map((line, i) => `${i + 1}. ${line}`);
    return ["### Steps", "", ...steps].join("\n");
  },
  (_, dice) =>
    [
      "### Options",
      "",
      "| Approach | Effort | Best when |",
      "| --- | --- | --- |",
      ...dice.take(OPTIONS, 4),
    ].join("\n"),
  (topic) =>
    [
      "### A sketch",
      "",
      "```ts",
      "interface Step {\n  title: string;\n  done: boolean;\n}\n",
      `const plan: Step[] = [\n  { title: ${JSON.stringify(`Outline ${topic}`)}, done: true },`,
      '  { title: "Try it on one real case", done: false },\n];\n',
      "const next = plan.find((step) => !step.done);",
      "```",
    ].join("\n"),
  (topic) =>
    [
      "### What to watch for",
      "",
      `- Scope that grows quietly: give ${topic} a clear boundary.`,
      "- Edge cases such as an empty list, a duplicate or a very long name.",
      "- Decisions that nobody wrote down.",
      "",
      "> If it is hard to explain in two sentences, it is probably two things.",
    ].join("\n"),
];

const CLOSINGS: Passage[] = [
  (topic) => `Tell me which part of ${topic} matters most to you and I can go deeper.`,
  () => "I would try the simplest version this week, then revisit it with real examples in hand.",
  () => "If you share your constraints, I can narrow this down to a single recommendation.",
];

export function writeAnswer(entries: Entry[], dice: Dice): string {
  const topic = findTopic(entries);
  const passages = [
    dice.pick(OPENINGS),
    ...dice.take(SECTIONS, dice.pick([2, 3])),
    dice.pick(CLOSINGS),
  ];
  return passages.map((write) => write(topic, dice)).join("\n\n");
}

export function writeThought(entries: Entry[]): string {
  return `The question is about ${findTopic(entries)}. I should lead with a direct answer, then give enough detail to act on.`;
}

function findTopic(entries: Entry[]): string {
  const asked = entries.findLast(({ role, block }) => role === "user" && block.type === "text");
  const question = asked?.block.type === "text" ? excerpt(asked.block.text, 300) : "";
  const words = question.match(/[\p{L}\p{N}][\p{L}\p{N}-]{2,}/gu) ?? [];
  const telling = words.filter((word) => !FILLER.has(word.toLowerCase()));
  return excerpt(telling.slice(0, 4).join(" "), 48) || "this";
}
