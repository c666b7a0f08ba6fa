import { MessagePrimitive, useAuiState } from "@assistant-ui/react";
import {
  MarkdownTextPrimitive,
  type SyntaxHighlighterProps,
  unstable_memoizeMarkdownComponents as memoizeComponents,
} from "@assistant-ui/react-markdown";
import "katex/dist/katex.min.css";
import { memo, type ReactElement } from "react";
import ShikiHighlighter from "react-shiki";
import rehypeKatex from "rehype-katex";
import remarkGfm from "remark-gfm";
import remarkMath from "remark-math";
import { Row } from "../markup.tsx";
import type { AppProps } from "../turn.ts";
import { Thread } from "./assistant-ui.tsx";

const MARKDOWN = {
  remarkPlugins: [remarkGfm, remarkMath],
  rehypePlugins: [rehypeKatex],
  components: memoizeComponents({ SyntaxHighlighter }),
};
const PARTS = { Text: () => <MarkdownTextPrimitive {...MARKDOWN} smooth={false} defer /> };

export function App(props: AppProps): ReactElement {
  return <Thread {...props} renderMessage={renderMessage} />;
}

function renderMessage(): ReactElement {
  return <Message />;
}

const Message = memo(function Message() {
  return (
    <Row>
      <MessagePrimitive.Parts components={PARTS} />
    </Row>
  );
});

/** Code stays plain until the reply has ended, which is the cheapest way to colour it. */
function SyntaxHighlighter({ code, language }: SyntaxHighlighterProps): ReactElement {
  const isStreaming = useAuiState(({ part }) => part.status.type === "running");
  if (isStreaming) return <pre>{code}</pre>;
  return (
    <ShikiHighlighter language={language} theme="github-light" as="div" showLanguage={false}>
      {code}
    </ShikiHighlighter>
  );
}
