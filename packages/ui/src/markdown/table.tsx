"use client";
import type { Tokens } from "marked";
import { type CSSProperties, memo, type ReactElement } from "react";
import { useLabels, useSettings } from "../context.ts";
import { ScrollArea } from "../shared/scroll-area.tsx";
import type { Direction } from "./direction.ts";
import { renderText } from "./inline.tsx";
import { sameProps } from "./same-props.ts";

/** A cell as short as "40 min" stays on one line. */
const SHORT_CELL = 12;

interface TableProps {
  token: Tokens.Table;
  direction: Direction | undefined;
}

export function Table({ token, direction }: TableProps): ReactElement {
  const { table: Tag = "table" } = useSettings().elements;
  return (
    <div dir={direction}>
      <ScrollArea className="cc-table" label={useLabels().table}>
        <Tag style={{ "--cc-columns": token.header.length } as CSSProperties}>
          <thead>
            <Row cells={token.header} direction={direction} />
          </thead>
          <tbody>
            {token.rows.map((cells, index) => (
              <Row key={index} cells={cells} direction={direction} />
            ))}
          </tbody>
        </Tag>
      </ScrollArea>
    </div>
  );
}

interface RowProps {
  cells: Tokens.TableCell[];
  direction: Direction | undefined;
}

const Row = memo(function Row({ cells, direction }: RowProps) {
  const { elements } = useSettings();
  const { tr: Tag = "tr", th = "th", td = "td" } = elements;
  return (
    <Tag>
      {cells.map(({ header, align, text, tokens }, index) => {
        const Cell = header && text ? th : td;
        return (
          <Cell
            key={index}
            data-align={align ?? undefined}
            data-short={text.length <= SHORT_CELL || undefined}
          >
            {renderText(tokens, { elements, direction })}
          </Cell>
        );
      })}
    </Tag>
  );
}, sameProps);
