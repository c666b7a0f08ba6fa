import { fireEvent, within } from "@testing-library/react";
import { expect, test } from "vitest";
import { show, showStatic, texts } from "./markdown-support.tsx";

test.for([
  "Bake 10~15 min at 180~200 C.",
  "Lunch (~$15) and dinner (~$30).",
  "20~25分钟，180~200度",
  "2*3*4 = 24",
  "2**3 + 4**2 and x**2 + y**2",
  "(a+b)*(c+d)*e and 2*x + 3*y",
  "If x<y, swap them",
  "Match [^abc] or [^0-9].",
  "Delete *.js and 5 * 3",
])("%s stays as written, streaming or not", (text) => {
  expect(show(text).textContent).toBe(text);
  expect(show(text, { isStreaming: true }).textContent).toBe(text);
});

test("emphasis still works beside numbers and inside words", () => {
  const page = show("*so 2*3 is* the *n*th, **A**pple, un**believ**able, ~~10~15~~");
  expect(texts(page, "em")).toEqual(["so 2*3 is", "n"]);
  expect(texts(page, "strong")).toEqual(["A", "believ"]);
  expect(texts(page, "del")).toEqual(["10~15"]);
});

test("list items keep their numbers, and a repeated number counts on", () => {
  const values = (text: string) =>
    [...show(text).querySelectorAll("li")].map((item) => item.getAttribute("value"));
  expect(values("5. e\n4. d\n10. j")).toEqual(["5", "4", "10"]);
  expect(values("1. a\n1. b\n1. c")).toEqual(["1", null, null]);
});

test.for([
  ["**提示：**先把水烧开。", "strong", "提示："],
  ["これは**「重要」**です", "strong", "「重要」"],
  ["**스크립트(script)**는", "strong", "스크립트(script)"],
  ["~~旧价：~~新价", "del", "旧价："],
  ["见https://example.com/a，然后继续。", "a", "https://example.com/a"],
  ["访问https://example.com了解", "a", "https://example.com"],
  ["（https://example.com/wiki/北京）", "a", "https://example.com/wiki/北京"],
  ["انظر https://example.com/a، ثم", "a", "https://example.com/a"],
])("markup ends beside punctuation that has no space after it: %s", ([text, tag, inside]) => {
  expect(texts(show(text!), tag!)).toEqual([inside]);
});

test.for([
  ["| `string | null` | may be absent |", ["string | null", "may be absent"]],
  ["| `a \\| b` | escaped |", ["a | b", "escaped"]],
  ["| $P(A|B)$ | given |", ["$P(A|B)$", "given"]],
  ["| $\\|v\\|$ | length |", ["$\\|v\\|$", "length"]],
  ["| one | two | three | four |", ["one", "two | three | four"]],
  ["| ` | a lone ` |", ["`", "a lone `"]],
  ["| $5 | $$ |", ["$5", "$$"]],
] as const)("a table row loses nothing: %s", ([row, cells]) => {
  expect(texts(showStatic(`| A | B |\n|---|---|\n${row}`), "td")).toEqual(cells);
});

test("a footnote's mark leads to its text", () => {
  const page = show(
    "Tea[^1] and coffee[^beans].\n[^1]: Green.\n[^beans]: **Roasted**\n\n    and ground.\n\nAfter.",
  );
  const [tea, beans] = within(page).getAllByRole("note");
  expect(tea?.textContent).toBe("1Green.");
  expect(texts(beans!, "p")).toEqual(["Roasted", "and ground."]);
  fireEvent.click(within(page).getByRole("button", { name: "Footnote beans" }));
  expect(document.activeElement).toBe(beans);
});

test("a line that reads as a link's definition is still shown", () => {
  expect(show("[Note]: important").textContent).toBe("[Note]: important");
});

test("an alert gets its title, and an unknown kind stays a quotation", () => {
  const page = show("> [!WARNING]\n> Hot **oil**.\n\n> [!tip] Salt it.\n\n> [!OTHER]\n> Text");
  expect(texts(page, "[data-alert=warning] p")).toEqual(["Warning", "Hot oil."]);
  expect(texts(page, "[data-alert=tip] p")).toEqual(["Tip", "Salt it."]);
  expect(texts(page, "blockquote:not([data-alert])")).toEqual(["[!OTHER]Text"]);
});

test("code in a list keeps its tabs, and a fence keeps its title", () => {
  const page = show("1. Build:\n   ```make title=Makefile\n   all:\n   \tcc a.c\n   ```");
  expect(texts(page, "pre")).toEqual(["all:\n\tcc a.c"]);
  expect(page.textContent).toContain("title=Makefile");
});

test.for([
  ["React هي مكتبة لبناء الواجهات.", "rtl"],
  ["- React\n- مكتبة لبناء الواجهات", "rtl"],
  ["## `useEffect(fn, deps)` ומה הוא עושה", "rtl"],
  ["| Name | الوصف |\n|---|---|\n| React | مكتبة واجهات |", "rtl"],
  ["سلام is the Persian word for peace.", "ltr"],
  ["```\nمرحبا بالعالم\n```", "ltr"],
])("a block goes the way of its words: %s", ([text, direction]) => {
  const [, block] = show(`English first.\n\n${text}`).querySelectorAll(".cc-blocks > *");
  expect(block?.getAttribute("dir")).toBe(direction);
});

test("code, calls and English items keep their order in right-to-left text", () => {
  const page = show("- استدعِ `getUser()` ثم save() في البداية\n- It works!");
  expect(texts(page, "ul[dir=rtl] :is([dir=ltr], bdi)")).toEqual([
    "getUser()",
    "save()",
    "It works!",
  ]);
});
