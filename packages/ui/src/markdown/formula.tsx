"use client";
import { memo, type ReactElement, useCallback } from "react";
import { useLabels } from "../context.ts";
import { onDemand } from "../shared/on-demand.ts";
import { ScrollArea } from "../shared/scroll-area.tsx";
import type { FormulaToken } from "./syntax/tokens.ts";

const useTypesetter = onDemand(() => import("./typeset.ts"));

type FormulaProps = Omit<FormulaToken, "type">;

/** Shows its source until it is complete and the typesetter has loaded, and if it is broken. */
export const Formula = memo(function Formula({ raw, tex, layout }: FormulaProps): ReactElement {
  const labels = useLabels();
  const typesetter = useTypesetter(true);
  const fill = useCallback(
    (element: HTMLElement | null) => {
      if (!element || tex === undefined) return;
      try {
        typesetter?.typeset(element, tex, layout !== "inline");
      } catch {
        element.textContent = raw.trim();
      }
    },
    [typesetter, raw, tex, layout],
  );

  // The keys differ because React must not look for its text among the typesetter's nodes.
  const formula =
    typesetter && tex !== undefined ? (
      <span key="typeset" className="cc-formula" data-layout={layout} dir="ltr" ref={fill} />
    ) : (
      <span key="source" className="cc-formula" dir="ltr">
        {raw.trim()}
      </span>
    );
  if (layout !== "block") return formula;
  return (
    <ScrollArea className="cc-formula-block" label={labels.formula}>
      {formula}
    </ScrollArea>
  );
});
