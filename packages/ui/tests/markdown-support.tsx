import { render } from "@testing-library/react";
import { Markdown, type MarkdownProps } from "compacting-chat-ui";
import { renderToStaticMarkup } from "react-dom/server";

export function show(text: string, props: Partial<MarkdownProps> = {}): HTMLElement {
  return render(<Markdown text={text} {...props} />).container;
}

/** As a server renders it: formulas show their source, and code has no colours. */
export function showStatic(text: string, props: Partial<MarkdownProps> = {}): HTMLElement {
  const page = document.createElement("div");
  page.innerHTML = renderToStaticMarkup(<Markdown text={text} {...props} />);
  return page;
}

export function texts(page: Element, selector: string): string[] {
  return [...page.querySelectorAll(selector)].map((element) => element.textContent);
}

/** Like `innerHTML`, whatever the order in which the attributes were set. */
export function markup(node: Node): string {
  if (!(node instanceof Element)) return node.textContent ?? "";
  const attributes = [...node.attributes].map(({ name, value }) => ` ${name}="${value}"`).sort();
  return `<${node.localName}${attributes.join("")}>${[...node.childNodes].map(markup).join("")}</>`;
}
