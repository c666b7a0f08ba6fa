import { act, screen, waitFor } from "@testing-library/react";
import type { ChatProps, CodeBlockProps } from "compacting-chat-ui";
import type { ComponentProps } from "react";
import { expect, test } from "vitest";
import { texts } from "./markdown-support.tsx";
import { beforeTheEnd, box, button, renderChat, shown, turnEnded } from "./setup.tsx";

function cited(text: string, ...pages: string[]) {
  const citations = pages.map((page) => ({
    type: "web_search_result_location",
    title: page,
    url: `https://example.com/${page}`,
    cited_text: "A quotation.",
    encrypted_index: "index",
  }));
  return { type: "text", text, citations };
}

async function replyWith(
  content: (string | ReturnType<typeof cited>)[],
  props?: Partial<ChatProps>,
): Promise<HTMLElement> {
  const { simulator, user } = renderChat({}, props);
  const reply = simulator.reply({ content });
  await user.type(box(), "Hi{Enter}");
  await act(() => reply.done);
  await turnEnded();
  return screen.getByRole("log").querySelector(".cc-markdown")!;
}

test.for([
  ["in code", ["Run `", cited("npm ci", "a"), "` first."], "p", "Run npm ci(1) first."],
  ["in a fence", ["```\n", cited("npm ci\n", "a"), "```"], ".cc-blocks", "Codenpm ci(1)"],
  ["in a row", ["| A | B |\n|-|-|\n", cited("| a | b |\n", "a"), "| c | d |"], "td + td", "b(1)"],
  ["in bold", ["**", cited("Hot", "a", "b"), " tea** now"], "strong", "Hot(1)(2) tea"],
  ["in a list", ["> 1. a\r\n> 2. ", cited("a, a.", "a"), " a"], "li + li", "a, a.(1) a"],
  ["in a link", ["[", cited("the", "a"), " docs](https://example.com)."], "p", "the docs(1)."],
  ["in no block", ["Write <cite-7> here."], "p", "Write <cite-7> here."],
] as const)("a citation that ends %s", async ([, content, selector, expected]) => {
  const page = (await replyWith([...content])).cloneNode(true) as HTMLElement;
  for (const mark of page.querySelectorAll(".cc-mark")) mark.replaceWith(`(${mark.textContent})`);
  expect(page.querySelector(selector)?.textContent).toBe(expected);
});

test("a reply that is stopped in bold stays bold", async () => {
  const { simulator, user } = renderChat();
  simulator.reply({ content: ["**Lemon and pea p"], hold: beforeTheEnd });
  await user.type(box(), "Hi{Enter}");
  await shown("Lemon and pea p");
  await user.click(button("Stop"));
  await shown("Stopped");
  expect((await shown("Lemon and pea p")).tagName).toBe("STRONG");
});

test("your own link gets paths inside the app and safe addresses, and nothing else", async () => {
  const a = ({ children, ...props }: ComponentProps<"a">) => (
    <a {...props} className="own">
      {children}
    </a>
  );
  const page = await replyWith(
    ["[a](/billing) [b](https://example.com) [c](//a.example) [d](/\\a.example) [e](javascript:x)"],
    { elements: { a } },
  );
  const links = [...page.querySelectorAll("a")];
  expect(links.map((link) => [link.className, link.getAttribute("href"), link.target])).toEqual([
    ["own", "/billing", ""],
    ["own", "https://example.com/", "_blank"],
  ]);
});

test("your own elements keep the colours and the image guard", async () => {
  const elements = {
    codeBlock: ({ language, children }: CodeBlockProps) => (
      <section title={language}>{children}</section>
    ),
    img: ({ src }: ComponentProps<"img">) => <output>{src}</output>,
    strong: ({ children }: ComponentProps<"strong">) => <mark>{children}</mark>,
  };
  const page = await replyWith(
    ["**Hi** ![](https://ok.example/a) ![](https://no.example/b)\n\n```js\nconst a\n```"],
    { elements, imageOrigins: ["https://ok.example"] },
  );
  expect(texts(page, "mark, output")).toEqual(["Hi", "https://ok.example/a"]);
  await waitFor(() => expect(texts(page, "section[title=js] .hljs-keyword")).toEqual(["const"]));
});
