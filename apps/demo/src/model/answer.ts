import type { ScriptBlock } from "compacting-chat-simulator";
import { type Dish, DISHES } from "./dishes.ts";
import type { Question } from "./question.ts";

/** The simulated model's reply: keywords choose a tool call, a menu, a list or a recipe. */
export function answer(question: Question): ScriptBlock[] {
  const { text, result, tools, hasFiles } = question;
  const named = DISHES.filter(({ keyword }) => keyword.test(text));
  const dish = named[0] ?? DISHES[text.length % DISHES.length]!;

  const subject = /\bwhat was (?:the|my|our) (.+?)\W*$/i.exec(text)?.[1];
  if (subject) return lookBack(subject, question);
  if (/^(?!.*\?).*\bremember\b/is.test(text))
    return reply("They will ask for this later.", "Noted.");
  if (/\border\b/i.test(text) && tools.includes("order_groceries")) {
    if (result?.isError && /may have run/.test(result.text)) {
      const advice =
        "The order may have gone through: I lost the shop's answer. Check with the shop before you order again.";
      return reply("I cannot tell whether it ran, so I must not order twice.", advice);
    }
    if (result?.isError) return reply("The order did not go through.", "Nothing was ordered.");
    if (result) return reply("The shop has answered. I will pass that on.", result.text);
    const items = dish.ingredients.map(([name, amount]) => `${name}, ${amount}`);
    return call("Ordering costs money, so it needs approval.", "order_groceries", { items });
  }
  if (/\bwhen\b.*\b(eat|ready)\b/i.test(text) && tools.includes("read_clock")) {
    if (!result) return call("That depends on the time in their kitchen.", "read_clock", {});
    return reply("I can add the cooking time to the clock.", timing(dish, result.text));
  }
  if (/\bshopping\b/i.test(text)) {
    const dishes = named[0] ? named : DISHES.slice(0, 3);
    return reply("A list is easiest to shop from dish by dish.", shoppingList(dishes));
  }
  if (named[0]) {
    return reply(`They want the ${dish.name.toLowerCase()}, for four.`, recipe(dish, question));
  }
  if (/\b(plan|week|menu)\b/i.test(text)) {
    return reply("Quick dishes suit weeknights, and slow ones the weekend.", menu(question));
  }
  const excuse = hasFiles
    ? "Your file arrived, but a simulated model cannot read it."
    : "As a simulated model, I know a handful of recipes and little else.";
  return reply(
    "I have no script for this.",
    `${excuse} Try this one.\n\n${recipe(dish, question)}`,
  );
}

/** It knows nothing but its request, so after a swap the answer can only come from a search. */
function lookBack(subject: string, { earlier, hasSummary, result }: Question): ScriptBlock[] {
  const lines = result ? result.text.split("\n") : earlier;
  const said = lines.findLast(
    (line) => line.toLowerCase().includes(subject.toLowerCase()) && !line.endsWith("?"),
  );
  if (said) return reply("I have the exact words.", `This is what was said:\n\n> ${said}`);
  if (result || !hasSummary) return reply("It is not there.", "I cannot find that in this chat.");
  return call("That was before the summary, so I will look it up.", "search_chat", {
    query: subject,
  });
}

function reply(thinking: string, text: string): ScriptBlock[] {
  return [{ type: "thinking", thinking }, text];
}

function call(thinking: string, name: string, input: object): ScriptBlock[] {
  return [
    { type: "thinking", thinking },
    { type: "tool_use", name, input },
  ];
}

function recipe(dish: Dish, { isBrief, isThrifty }: Question): string {
  const { name, minutes, pitch, ingredients, steps } = dish;
  const advice = isThrifty ? `**To spend less:** ${dish.saving}` : `**Cook's tip:** ${dish.tip}`;
  if (isBrief) return `**${name}**, ${minutes} minutes. ${pitch}\n\n${advice}`;
  return [
    `### ${name}`,
    `${pitch} It serves four and takes about **${minutes} minutes**.`,
    table(["Ingredient", "Amount"], ingredients),
    steps.map((step, index) => `${index + 1}. ${step}`).join("\n"),
    `> ${advice}`,
  ].join("\n\n");
}

function menu({ isBrief, isThrifty }: Question): string {
  const days = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];
  const dishes = DISHES.toSorted((a, b) => a.minutes - b.minutes).slice(0, days.length);
  if (isBrief) return dishes.map(({ name }, index) => `- **${days[index]}:** ${name}`).join("\n");
  const rows = dishes.map((dish, index) => [
    days[index]!,
    `**${dish.name}.** ${isThrifty ? dish.saving : dish.pitch}`,
    `${dish.minutes}\u00a0min`,
  ]);
  return [
    "Here is a week of dinners for four. The quick ones come early, and the slow ones wait for the weekend.",
    table(["Day", "Dinner", "Time"], rows),
    "Ask for any of the recipes, or for a shopping list.",
  ].join("\n\n");
}

function shoppingList(dishes: Dish[]): string {
  const sections = dishes.map(({ name, ingredients }) =>
    [`**${name}**\n`, ...ingredients.map(([item, amount]) => `- [ ] ${item}, ${amount}`)].join(
      "\n",
    ),
  );
  return ["Check the cupboard for oil, salt and pepper. Then you need:", ...sections].join("\n\n");
}

function timing({ name, minutes }: Dish, clock: string): string {
  const [, hour, minute] = /(\d\d):(\d\d)/.exec(clock) ?? [];
  const takes = `${name} takes about ${minutes} minutes`;
  if (!hour) return `I could not read your clock. ${takes}.`;
  const ready = new Date(Date.UTC(0, 0, 1, Number(hour), Number(minute) + minutes));
  return `It is ${hour}:${minute} where you are. ${takes}, so you can eat at **${ready.toISOString().slice(11, 16)}**.`;
}

function table(head: string[], rows: string[][]): string {
  return [head, head.map(() => "---"), ...rows].map((row) => `| ${row.join(" | ")} |`).join("\n");
}
