import type { ComponentProps, ComponentType, ReactNode } from "react";

type Tag =
  | "a"
  | "blockquote"
  | "code"
  | "del"
  | "em"
  | "h2"
  | "h3"
  | "hr"
  | "img"
  | "li"
  | "ol"
  | "p"
  | "strong"
  | "table"
  | "td"
  | "th"
  | "tr"
  | "ul";

export interface CodeBlockProps {
  code: string;
  /** The first word after the opening fence, in lower case, or `""`. */
  language: string;
  /** More of the code may still arrive. */
  isStreaming: boolean;
  /** The built-in block, with its colours and its copy button. */
  children: ReactNode;
}

/**
 * Replacements for the elements that markdown becomes, by tag. Each gets the props of its tag.
 * `a` also gets paths inside the app, `img` gets only images that may load, and `code` is inline code.
 */
export type MarkdownElements = { [Name in Tag]?: ComponentType<ComponentProps<Name>> } & {
  codeBlock?: ComponentType<CodeBlockProps>;
};
