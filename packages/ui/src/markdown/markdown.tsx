"use client";
import { memo, type NamedExoticComponent, useMemo, useState } from "react";
import type { MarkdownProps } from "../props.ts";
import { MarkdownBlock } from "./blocks.tsx";
import { createParser } from "./parser.ts";
import { sameProps } from "./same-props.ts";
import type { ReplyToken } from "./syntax/tokens.ts";

/** React and the browser both skip a finished group in one step, not block by block. */
const GROUP_SIZE = 32;

/** Renders markdown as React elements. HTML in the text is shown as text. */
export const Markdown: NamedExoticComponent<MarkdownProps> = memo(function Markdown(
  props: MarkdownProps,
) {
  const { isStreaming = false } = props;
  const [parse] = useState(createParser);
  const blocks = useMemo(() => parse(props), [parse, props]);
  const count = Math.ceil(blocks.length / GROUP_SIZE);
  return (
    <div className="cc-markdown">
      {Array.from({ length: count }, (_, index) => (
        <Group
          key={index}
          blocks={blocks.slice(index * GROUP_SIZE, (index + 1) * GROUP_SIZE)}
          isGrowing={isStreaming && index === count - 1}
        />
      ))}
    </div>
  );
}, sameProps);

const Group = memo(function Group({
  blocks,
  isGrowing,
}: {
  blocks: ReplyToken[];
  isGrowing: boolean;
}) {
  return (
    <div className="cc-blocks">
      {blocks.map((token, index) => (
        <MarkdownBlock
          key={index}
          token={token}
          isGrowing={isGrowing && index === blocks.length - 1}
        />
      ))}
    </div>
  );
}, sameProps);
