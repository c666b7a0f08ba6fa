import type { InitialMessage } from "compacting-chat";

export interface Said {
  id: string;
  role: "user" | "assistant";
  text: string;
  /** A JPEG in base64. */
  photo?: string;
}

const WORDS = (
  "the a of and to with until then over before simmer onion garlic butter stock pepper slowly " +
  "golden season taste lemon pan heat minutes stir flour cream serve fresh thyme roast tender"
).split(" ");

/** Sentences and paragraphs, exactly `length` characters long. One seed gives one text. */
export function prose(length: number, seed = 0): string {
  let state = seed + 1;
  let text = "";
  for (let count = 1; text.length < length; count++) {
    state = (state * 48_271) % 2_147_483_647;
    text += WORDS[state % WORDS.length] + (count % 60 ? (count % 12 ? " " : ". ") : ".\n\n");
  }
  return `${text.slice(0, length - 1)}.`;
}

export function question(seed = 0): string {
  return prose(150, seed);
}

export function answer(seed = 0): string {
  return prose(1000, seed);
}

export function transcript(length: number): Said[] {
  return Array.from({ length }, (_, index) =>
    index % 2
      ? { id: `m${index}`, role: "assistant", text: answer(index) }
      : { id: `m${index}`, role: "user", text: question(index) },
  );
}

export function toInitialMessages(history: Said[]): InitialMessage[] {
  return history.map(({ id, role, text, photo }) => {
    if (!photo) return { id, role, content: text };
    const source = { type: "base64", media_type: "image/jpeg", data: photo } as const;
    return {
      id,
      role,
      content: [
        { type: "image", source },
        { type: "text", text },
      ],
    };
  });
}

export const MARKDOWN_END = "That is the whole recipe.";

/** Steps that each have prose, a list, a table, code and two formulas, about `length` characters in all. */
export function markdown(length: number): string {
  let text = "";
  for (let step = 1; text.length < length; step++) {
    const words = (offset: number): string => prose(40, step * 10 + offset);
    text += [
      `## Step ${step}`,
      `${prose(300, step)} **Stir**, \`wait\` and let $t_{${step}} = m c / P$ pass.`,
      `$$\nT(t) = T_0 + \\frac{${step}}{k} \\left(1 - e^{-k t}\\right)\n$$`,
      [1, 2, 3].map((item) => `- ${words(item)}`).join("\n"),
      `| Part | Note |\n| - | - |\n| one | ${words(4)} |\n| two | ${words(5)} |`,
      `\`\`\`ts\nfunction step${step}(heat: number): string {\n  return heat > 3 ? "stir" : "wait";\n}\n\`\`\`\n\n`,
    ].join("\n\n");
  }
  return text + MARKDOWN_END;
}

/** What a row shows of a file that a tool call is writing. */
export function preview(content: string): string {
  return content && `${content.length}: ${content.slice(-400)}`;
}

/** Markdown turns white space into elements, so texts are compared without it. */
export function squeeze(text: string): string {
  return text.replace(/\s+/g, "");
}
