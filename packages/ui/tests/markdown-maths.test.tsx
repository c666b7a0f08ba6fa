import { waitFor } from "@testing-library/react";
import { expect, test } from "vitest";
import { show, showStatic, texts } from "./markdown-support.tsx";

// A browser gives MathML elements a style, and jsdom does not.
Object.defineProperty(Element.prototype, "style", { get: () => ({}) });

async function typeset(text: string): Promise<HTMLElement> {
  const page = show(`$z$\n\n${text}`);
  await waitFor(() => expect(page.querySelector("math")).not.toBeNull(), { timeout: 20_000 });
  page.querySelector("p")?.remove();
  return page;
}

test.for([
  [String.raw`Take \(x \in \{1, 2\}\).`, ["x∈{1,2}"]],
  [String.raw`$\|v\|$`, ["‖v‖"]],
  [String.raw`$\hat{y}_i$ and $\bar{x}_j$`, ["yˆi", "x‾j"]],
  ["So:\n$$\na\n=\nb\n- c\n$$\nDone.", ["a=b−c"]],
  ["1. So:\n   \\[\n   a\n   =\n   b\n   \\]\n2. Done.", ["a=b"]],
  ["> $$a_1 < b$$", ["a1<b"]],
  [String.raw`Hence $$x^2$$ and \[y^2\].`, ["x2", "y2"]],
  ["| A | B |\n|---|---|\n| $P(A|B)$ | given |", ["P(A|B)"]],
  ["*Both $a^*$ and $b^*$*", ["a∗", "b∗"]],
  ["the $n$th, H$_2$O and 设$x$为", ["n", "2", "x"]],
  ["$x = 50% + y$", ["x=50%+y"]],
  ["```math\na^2\n```", ["a2"]],
] as const)("is typeset: %s", async ([text, formulas]) => {
  const page = await typeset(text);
  expect(texts(page, "math")).toEqual(formulas);
  expect(page.textContent).not.toMatch(/[$\\*]/);
});

test.for([
  "**$12** → $9, about $1,200",
  "$5-$10, or US$5 and CA$7",
  "From 5$ to 10$.",
  "Cafe ($$), bistro ($$) and bar ($) or pub ($)",
  "$$ to $$$",
  "Set $HOME/$USER and ${A}${B}.",
  "`$a$` and \\$b\\$",
  "See \\[1\\].",
])("is not maths: %s", (text) => {
  const page = show(text);
  expect(page.querySelector(".cc-formula")).toBeNull();
  expect(page.textContent).toBe(text.replace(/[*`\\]/g, ""));
});

test.for([
  String.raw`$\frac{a_1}{\{b_2 *c*$`,
  String.raw`\(\nosuchcommand{x}_i\)`,
  String.raw`$\href{https://example.com}{x}$`,
  "$$\n\\begin{aligned}\na\n=\n$$",
])("a broken formula shows its source: %s", async (source) => {
  expect((await typeset(source)).textContent).toBe(source);
});

test.for([
  String.raw`$\{a\}_i *b* \|c\|_j$`,
  String.raw`\(x \in \{1, 2\}\)`,
  "$$\n\\{a\\}\n=\n- b_1 *c*\n$$",
  "\\[\n\\{a\\}\n=\n+ b\n\\]",
])("a formula that is still streaming shows its source: %s", (source) => {
  for (let end = 2; end <= source.length; end++) {
    const text = source.slice(0, end);
    // A dash alone on the last line waits for the next delta.
    const expected = text.replace(/\n- ?$/, "").trim();
    expect(showStatic(text, { isStreaming: true }).textContent).toBe(expected);
  }
});

test("a stray $$ ends with its paragraph", () => {
  expect(texts(show("$$\na\n\n## Next"), "h2")).toEqual(["Next"]);
});
