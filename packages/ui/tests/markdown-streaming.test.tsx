import { render } from "@testing-library/react";
import { Markdown } from "compacting-chat-ui";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { markup, show, texts } from "./markdown-support.tsx";

test.for([
  ["A **Lemon and pea p", "A Lemon and pea p", "strong"],
  ["A **bold*", "A bold", "strong"],
  ["A **bold *and slanted", "A bold and slanted", "strong > em"],
  ["- A ~~gone", "A gone", "li > del"],
  ["Run `npm c", "Run npm c", "code"],
  ["**Run `a*b", "Run a*b", "strong > code"],
  ["| A |\n|---|\n| **cell", "Acell", "td > strong"],
  ["See [the docs](https://exa", "See the docs", "p"],
  ["Next **", "Next", "p"],
])("open marks are closed while streaming and after a stop: %s", ([text, shown, selector]) => {
  for (const props of [{ isStreaming: true }, { isCutOff: true }]) {
    const page = show(text!, props);
    expect(page.textContent.trim()).toBe(shown);
    expect(page.querySelector(selector!)).not.toBeNull();
  }
});

test("open marks are left as written in a finished text, and in an earlier paragraph", () => {
  expect(show("A **bold").textContent).toBe("A **bold");
  expect(show("A **bold\n\n", { isStreaming: true }).textContent).toBe("A **bold");
});

test("the dash of a list does not flash the line above as a heading", () => {
  expect(texts(show("You need:\n-", { isStreaming: true }), "p")).toEqual(["You need:"]);
});

/** Each `W` becomes a word of its own. */
const PHRASES = [
  ["W", "W W", "**W**", "*W*", "~~W~~", "`W | W`", "[W](https://example.com)", "W[^1]"],
  ["W<W", "<W>", "10~W", "2*W", "$5 W", "$W|W$", "\\(W_1\\)", "**W：**字", "W & W"],
  ["[W]", "W | W", "**W", "`W", "$W", "<!-- W", "![W](https://example.com/a.png)", "سلام W"],
].flat();

const inline = fc
  .array(fc.constantFrom(...PHRASES), { minLength: 1, maxLength: 4 })
  .map((parts) => parts.join(" "));

const block = fc
  .tuple(inline, inline, inline)
  .chain(([a, b, c]) =>
    fc.constantFrom(
      `${a}\n${b}`,
      `## ${a}`,
      `- ${a}\n  - ${b}\n- [x] ${c}`,
      `1. ${a}\n\n   ${b}\n2. ${c}`,
      `> [!NOTE]\n> ${a}\n> ${b}`,
      `| W | W |\n|---|---|\n| ${a} | ${b} |\n| ${c} |`,
      `\`\`\`\n${a}\n\n${b}\n\`\`\``,
      "$$\nW\n=\nW\n$$",
      `[^1]: ${a}`,
      "[W]: W",
      `<div>\n${a}\n</div>`,
    ),
  );

const reply = fc
  .array(fc.tuple(block, fc.constantFrom("\n\n", "\n\n", "\n")), { minLength: 1, maxLength: 5 })
  .map((blocks) => {
    let count = 0;
    return blocks
      .flat()
      .join("")
      .replaceAll("W", () => `w${count++}x`);
  });

const WORD = /w\d+x/g;

test("at every prefix no word is missing, and the end equals a one-shot render", async () => {
  const property = fc.property(reply, (text) => {
    const { container, rerender, unmount } = render(<Markdown text="" isStreaming />);
    for (let end = 1; end <= text.length; end++) {
      const prefix = text.slice(0, end);
      rerender(<Markdown text={prefix} isStreaming />);
      expect(container.textContent.match(WORD)).toEqual(prefix.match(WORD));
    }
    rerender(<Markdown text={text} />);
    expect(markup(container)).toBe(markup(show(text)));
    unmount();
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
});

test("a citation's mark shows once, after its passage, and changes no text", async () => {
  const property = fc.property(reply, fc.nat(), (text, choice) => {
    const words = [...text.matchAll(WORD)];
    const word = words[choice % words.length]!;
    const offset = word.index + word[0].length;
    const citations = [{ offset, number: 7 }];
    const { container, rerender, unmount } = render(<Markdown text="" isStreaming />);
    for (let end = offset; end < text.length; end += 5) {
      rerender(<Markdown text={text.slice(0, end)} citations={citations} isStreaming />);
      expect(texts(container, ".cc-mark")).toEqual(["7"]);
    }
    rerender(<Markdown text={text} citations={citations} />);
    const page = container.cloneNode(true) as HTMLElement;
    page.querySelector(".cc-mark")!.replaceWith("☆");
    expect(page.textContent.split("☆")[0]).toContain(word[0]);
    expect(page.textContent.replace("☆", "")).toBe(show(text).textContent);
    unmount();
  });
  await fc.assert(property, { seed: 1, numRuns: 100 });
});
