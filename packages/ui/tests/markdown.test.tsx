import { render } from "@testing-library/react";
import { Markdown } from "compacting-chat-ui";
import { Lexer, Tokenizer } from "marked";
import { expect, test, vi } from "vitest";
import { markup, show } from "./markdown-support.tsx";

const AWKWARD = [
  "# Title\nA line\n#hashtag is no heading\n\nSetext\n======\n\nText",
  "1. one\n\n2. two\n\n   more of two\n\n10. ten\n\nAfter the list, a paragraph.\n\n- a\n  - b\n\n- c",
  "Intro line here\n| a | b |\n|---|--:|\n| 1 | 2 |\n\nAfter the table comes text.",
  "````\n```\n\n# inside the fence\n\n```\n````\n\nOutside the fence again.\n\n    indented\n\n    code",
  "> quoted text\nlazy line\n> - item\n\n> another quotation\n\n---\n\n* * *\n\nThe end of it all.",
  "See [the docs][d] and more.\n\nA paragraph in between them.\n\n[d]: https://example.com\n\nAnd [again][d].",
  "Windows line ends\r\n\r\n- one item\r\n- two items\r\n\r\nAnd a last paragraph.",
  "<div>\n\nnot html at all\n\n</div>\n\n<!-- a\n\nlong comment here -->\n\n- [ ] task\n- [x] done",
];

test.for([...AWKWARD, AWKWARD.join("\n\n")])(
  "streamed text ends up like the same text at once: %#",
  (text) => {
    for (const step of [1, 7]) {
      const { container, rerender } = render(<Markdown text="" isStreaming />);
      for (let end = step; end < text.length; end += step) {
        rerender(<Markdown text={text.slice(0, end)} isStreaming />);
      }
      rerender(<Markdown text={text} />);
      expect(markup(container)).toBe(markup(show(text)));
    }
  },
);

test("a text that is replaced shows nothing of the old one", () => {
  const old = "The first paragraph.\n\nThe second paragraph.\n\nThe third paragraph.";
  const { container, rerender } = render(<Markdown text={old} isStreaming />);
  rerender(<Markdown text="New." isStreaming />);
  expect(container.textContent).toBe("New.");
});

test("a 100 KB reply parses and renders each block a bounded number of times", () => {
  const section = (n: number) =>
    `## Part ${n}\n\n${"Some **words** to read. ".repeat(12)}[link](https://example.com/${n})\n\n- one\n- two\n\n`;
  const text = Array.from({ length: 300 }, (_, n) => section(n)).join("");
  expect(text.length).toBeGreaterThan(100_000);

  const lex = vi.spyOn(Lexer.prototype, "blockTokens");
  // Each render of a link checks its address.
  const checks = vi.spyOn(URL.prototype, "protocol", "get");
  const { container, rerender } = render(<Markdown text="" isStreaming />);
  for (let end = 100; end < text.length; end += 100) {
    rerender(<Markdown text={text.slice(0, end)} isStreaming />);
  }
  expect(Math.max(...lex.mock.calls.map(([source]) => source.length))).toBeLessThan(600);
  rerender(<Markdown text={text} />);

  expect(checks.mock.calls.length).toBeGreaterThanOrEqual(300);
  expect(checks.mock.calls.length).toBeLessThan(300 * 3);
  expect(container.querySelectorAll("a")).toHaveLength(300);
  vi.restoreAllMocks();
});

const numbered = (line: (n: number) => string) =>
  Array.from({ length: 600 }, (_, index) => line(index + 1)).join("");

const LONG_BLOCKS = {
  list: numbered((n) => `${n}. Entry #${n} has a few words in it\n`),
  "loose list": numbered((n) => `- Entry #${n} has a few words in it\n\n`),
  table: `| Name | Words |\n|---|---|\n${numbered((n) => `| Entry #${n} | has a few words in it |\n`)}`,
  quotation: numbered((n) => `> Entry #${n} has a few words in it\n`),
  poem: numbered((n) => `Entry #${n} has a few words in it\n`),
  paragraph: numbered((n) => `Entry #${n} has a few words in it. `),
};

test.for(Object.entries(LONG_BLOCKS))(
  "one long %s streams in bounded parts, and ends up whole",
  ([, block], { onTestFinished }) => {
    const text = `Before.\n\n${block}\n\nAfter it comes a paragraph.`;
    const lex = vi.spyOn(Lexer.prototype, "blockTokens");
    onTestFinished(() => lex.mockRestore());
    const { container, rerender } = render(<Markdown text="" isStreaming />);
    for (let end = 0; end < text.length + 997; end += 997) {
      rerender(<Markdown text={text.slice(0, end)} isStreaming />);
    }
    expect(Math.max(...lex.mock.calls.map(([source]) => source.length))).toBeLessThan(10_000);
    expect(container.textContent.match(/#\d+/g)).toEqual(text.match(/#\d+/g));
    expect(container.textContent).not.toMatch(/[|>-]/);

    rerender(<Markdown text={text} />);
    expect(markup(container)).toBe(markup(show(text)));
  },
);

test("long code is coloured as it streams, and a delta leaves its earlier lines alone", async () => {
  const code = numbered((n) => `const value${n} = ${n};\n`);
  const { container, rerender, findByText } = render(
    <Markdown text={`\`\`\`js\n${code}let`} isStreaming />,
  );
  expect((await findByText("600")).className).toBe("hljs-number");

  const changes = new MutationObserver(() => {});
  changes.observe(container, { subtree: true, childList: true, characterData: true });
  rerender(<Markdown text={`\`\`\`js\n${code}let last`} isStreaming />);
  const touched = changes.takeRecords().map(({ target }) => target.textContent?.length ?? 0);
  expect(Math.max(...touched)).toBeLessThan(2_100);
  expect(container.querySelector("pre")?.textContent).toBe(`${code}let last`);
});

test("HTML is shown as text", () => {
  const html =
    '<script>alert(1)</script>\n\nA <b onclick="x()">tag</b> <img src="https://a.example/x">';
  const container = show(html);
  expect(container.querySelector("script, b, img")).toBeNull();
  expect(container.textContent).toBe(html.replace("\n\n", ""));
});

test("entities are decoded in text and kept in code", () => {
  expect(show("a &amp; b &copy; &#60; `&amp;` \\* R&D").textContent).toBe("a & b © < &amp; * R&D");
});

test.for([
  "javascript:alert(1)",
  "JaVaScRiPt:alert(1)",
  "java&#x73;cript:alert(1)",
  "data:text/html,x",
  "file:///notes.txt",
  "/account/delete",
  "//a.example",
])("a link to %s is inert", (href) => {
  const container = show(`[text](${href})`);
  expect(container.querySelector("a")).toBeNull();
  expect(container.textContent).toBe("text");
});

test("a web link opens apart from the chat", () => {
  const link = show("https://example.com/?a=1&copy=2").querySelector("a");
  expect(link?.href).toBe("https://example.com/?a=1&copy=2");
  expect(link?.target).toBe("_blank");
  expect(link?.rel).toContain("noreferrer");
});

test("code is highlighted once the grammars have loaded, and an unknown language stays plain", async () => {
  const { container, findByText } = render(
    <Markdown text={"```js\nconst a = 1;\n```\n\n```nope\nconst b\n```"} />,
  );
  expect((await findByText("const")).className).toBe("hljs-keyword");
  expect([...container.querySelectorAll("pre")].map((pre) => pre.textContent)).toEqual([
    "const a = 1;",
    "const b",
  ]);
});

test.for([">", "- ", "*"])("marks nested thousands deep stay text: %s", (mark) => {
  const deep = `${mark.repeat(10_000)}core${mark === "*" ? mark.repeat(10_000) : ""}`;
  const page = show(`# Before\n\n${deep}\n\n# After`);
  expect(page.textContent).toContain(`${mark}core`);
  expect([...page.querySelectorAll("h2")].map((h) => h.textContent)).toEqual(["Before", "After"]);
});

test("a table with hundreds of columns stays text, since each short row would fill them all", () => {
  const page = show(`${"|a".repeat(300)}|\n${"|-".repeat(300)}|\nrow`);
  expect(page.querySelector("table")).toBeNull();
  expect(page.textContent).toContain("|a|a|");
});

test("thousands of marks with no partner are not each searched for one", ({ onTestFinished }) => {
  const search = vi.spyOn(Tokenizer.prototype, "emStrong");
  onTestFinished(() => search.mockRestore());
  expect(show(`${"*a ".repeat(10_000)}b*`).textContent.match(/a/g)).toHaveLength(10_000);
  expect(search.mock.calls.length).toBeLessThan(200);
});
