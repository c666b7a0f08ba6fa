// @vitest-environment node
import * as fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { matchSpans } from "../src/conversation/search/match-spans.ts";
import { createSearchIndex } from "../src/conversation/search/search-index.ts";

const documentsOf = (texts: string[]) =>
  texts.map((text, index) => ({
    id: `m${index + 1}`,
    number: index + 1,
    role: index % 2 === 0 ? "user" : "assistant",
    text,
  }));
const repeat = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const search = (query, texts) => createSearchIndex().search(query, documentsOf(texts));

/** Far more than one result holds, and full of near misses in each script. */
const chatter = repeat(
  400,
  (n) =>
    [
      `The order ORD-2027-${1000 + n} was sent to the user at example.com, so get in touch.`,
      "今天天气很好，我们去公园散步。明日は会社で仕事があります。",
      "오늘은 날씨가 좋아서 공원에 갔습니다. ذهبت إلى السوق في الصباح",
    ][n % 3],
);
const amidChatter = (text) => [...chatter.slice(0, 200), text, ...chatter.slice(200)];

const WANTED = [
  ["ord-2027-88412", "Yours is ORD-2027-88412."],
  ["88412", "See INV88412X."],
  ["ANA.RUIZ@example.com", "Write to <ana.ruiz@example.com>."],
  ["getuserbyid", "Call `api.getUserById(7)`."],
  ["c++", "It is written in C++."],
  ["to be or not to be", "To be or\nnot to be."],
  ["creme brulee", "One Crème Brûlée, please."],
  ["viet", "Tiếng Việt".normalize("NFD")],
  ["strasse lodz", "Die Straße in Łódź"],
  ["合同", "请把租赁合同发给我"],
  ["猫", "我家有一只猫叫小白"],
  ["パスワード", "新しいﾊﾟｽﾜｰﾄﾞを設定しました"],
  ["계약서", "내일 계약서를 보내겠습니다"],
  ["مدرسه احمد", "وصل أَحْمَد إلى المدرسة"],
  ["7754", "رقم الطلب ٧٧٥٤"],
];

describe("search", () => {
  test.each([
    ...WANTED,
    ["What happened to the order ORD-2027-88412 for the user?", "ORD-2027-88412 is lost."],
    ["Which bicycles did I buy?", "I bought it."],
    ["painting", "She paints."],
    ["invoice total", "Use computeInvoiceTotal."],
    ["我的租赁合同在哪里", "请把合同发给房东"],
    ["계약서는 어디에", "내일 계약서를 보내겠습니다"],
    ["الفاتورة", "دفعت بالفاتورة"],
  ])("for %s finds %s", async (query, text) => {
    expect((await search(query, amidChatter(text))).text).toContain(`#201 user\n${text}`);
  });

  test("quotes the answer that follows a matching question", async () => {
    const { text } = await search("hotel", ["Which hotel?", "The Adler.", ...chatter]);
    expect(text).toContain("#1 user\nWhich hotel?\n\n#2 assistant\nThe Adler.");
    expect(text.length).toBeLessThan(1000);
  });

  describe("in a file of 1 MB", () => {
    const words = "request error worker timeout queue retry cache disk user failed".split(" ");
    const lines = repeat(
      20_000,
      (n) => `12:00 INFO job ${n} ${words[n % 10]} ${words[n % 7]} took ${n % 97} ms and is done`,
    );
    const line = "12:00 WARN the zeppelin lost its mooring, code E-7731";
    const documents = documentsOf([lines.toSpliced(10_000, 0, line).join("\n")]);
    const index = createSearchIndex();

    test.each(["e-7731", "zeppelin", "Which request failed with an error about the zeppelin?"])(
      "finds one line by %s",
      async (query) => {
        expect(documents[0]!.text.length).toBeGreaterThan(1_000_000);
        const { text } = await index.search(query, documents);
        expect(text).toContain(line);
        expect(text).toMatch(/^#1 user\n\[…\].*\[…\]$/s);
      },
    );
  });

  test("finds a rare word even where every other word of the query is common", async () => {
    const texts = repeat(3000, (n) =>
      n % 15 === 0 ? "The delivery address and price of the order." : "Fine, thanks.",
    );
    const gap = repeat(40, () => "Fine, thanks.");
    const query = "delivery address and price of the zeppelin order";
    const { text } = await search(query, [...gap, "A zeppelin, then.", ...gap, ...texts]);
    expect(text).toContain("A zeppelin, then.");
  });

  test("quotes a message of 1,000 characters whole", async () => {
    const text = "Leeks. ".padEnd(1000, "and so on ");
    expect((await search("leeks", [text])).text).toBe(`#1 user\n${text}`);
  });

  test("gives the date where it changes", async () => {
    const times = ["2026-03-01T09:00Z", "2026-03-01T23:00Z", "2026-03-02T01:00Z"];
    const documents = documentsOf(["tea", "tea", "tea"]).map((document, index) => ({
      ...document,
      createdAt: Date.parse(times[index]!),
    }));
    expect(await createSearchIndex().search("tea", documents)).toEqual({
      text: "#1 user, 2026-03-01\ntea\n\n#2 assistant\ntea\n\n#3 user, 2026-03-02\ntea",
      documents,
    });
  });

  test.each(["zeppelin", "", " ", '"', "(["])("says so when %j matches nothing", async (query) => {
    expect(await search(query, chatter)).toEqual({
      text: expect.stringContaining("No earlier message matches"),
      documents: [],
    });
  });

  test("finds any piece of any text, word for word and within 8,000 characters", async () => {
    const piece = fc.oneof(fc.string({ unit: "grapheme" }), fc.constantFrom(" ", "\n", ". "));
    const text = fc.array(piece, { size: "large" }).map((pieces) => pieces.join(""));
    const needle = "zq-41 x9 zq-42";
    await fc.assert(
      fc.asyncProperty(fc.array(text), text, text, async (others, before, after) => {
        const result = await search(needle, [...others, `${before}${needle} ${after}`]);
        expect(result.text).toContain(needle);
        expect(result.text.length).toBeLessThanOrEqual(8000);
        expect(result.text.isWellFormed()).toBe(true);
      }),
      { seed: 1, numRuns: 40 },
    );
  });

  test("quotes a string whole where it lies across two passages", async () => {
    for (let length = 680; length < 705; length++) {
      const texts = [`${"x".repeat(length)} 12 Elm  Road ${"y".repeat(2000)}`];
      expect((await search('"12 elm road"', texts)).text).toContain("12 Elm  Road");
      expect(await createSearchIndex().find('"12 elm road"', documentsOf(texts))).toHaveLength(1);
    }
  });
});

describe("one index", () => {
  test("returns only from the documents of each call", async () => {
    const index = createSearchIndex();
    const [question, first] = documentsOf(["Which tea?", "Green tea."]);
    const regenerated = { ...first!, id: "other", text: "Black tea." };
    await index.search("tea", [question!, first!]);
    const branch = [question!, regenerated];
    expect((await index.search("green tea", branch)).documents).toEqual(branch);
    expect(await index.find("green", branch)).toEqual([]);
  });

  test("follows a text that changes, with calls that overlap", async () => {
    const index = createSearchIndex();
    const results = await Promise.all(
      ["Green", "Black", "Green"].map((text) => index.search("greens", documentsOf([text]))),
    );
    expect(results.map(({ documents }) => documents.length)).toEqual([1, 0, 1]);
  });

  test("lets other work run while it indexes, and goes on after an abort", async ({
    onTestFinished,
  }) => {
    let now = 0;
    const clock = vi.spyOn(performance, "now").mockImplementation(() => now++);
    onTestFinished(() => clock.mockRestore());
    const index = createSearchIndex();
    const documents = documentsOf(repeat(20, () => amidChatter("Leeks")).flat());
    const controller = new AbortController();
    const aborted = index.search("leeks", documents, controller.signal);
    setImmediate(() => controller.abort());
    await expect(aborted).rejects.toMatchObject({ name: "AbortError" });
    expect((await index.search("leeks", documents)).text).toContain("Leeks");
  });
});

describe("find", () => {
  const numbersOf = async (query, texts) =>
    (await createSearchIndex().find(query, documentsOf(texts))).map(({ number }) => number);

  test.each(WANTED)("for %s finds and marks %s", async (query, text) => {
    expect(await numbersOf(query, amidChatter(text))).toEqual([201]);
    expect(matchSpans(text, query)).not.toEqual([]);
  });

  test("gives every message with all the words, in order", async () => {
    const texts = ["Leek soup", "Soup", "Soups of **leeks**", "leek\nsoup"];
    expect(await numbersOf("leek soup", texts)).toEqual([1, 3, 4]);
    expect(await numbersOf('"leek soup"', texts)).toEqual([1, 4]);
    expect(await numbersOf(" ", texts)).toEqual([]);
  });

  test.each([
    ["🍲 Die  Straße, die STRASSE", "strasse", ["Straße", "STRASSE"]],
    ["Cafe\u0301 au\n lait", '"cafe au lait" au', ["Cafe\u0301 au\n lait"]],
    ["وصل أَحْمَد", "احمد", ["أَحْمَد"]],
  ])("marks the original characters of %s", (text, query, marked) => {
    expect(matchSpans(text, query).map(({ start, end }) => text.slice(start, end))).toEqual(marked);
  });
});
