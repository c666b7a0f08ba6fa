"use client";
import { ChevronLeft, ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { useChatStore, useLabels } from "../context.ts";
import { fill } from "../labels.ts";
import type { MessageProps } from "../props.ts";
import { IconButton } from "../shared/icon-button.tsx";

export function BranchPicker({ message: { id, siblingIds } }: MessageProps): ReactNode {
  const store = useChatStore();
  const labels = useLabels();
  const count = siblingIds.length;
  if (count < 2) return null;

  const index = siblingIds.indexOf(id);
  const step = (target: string | undefined) => ({
    isInactive: !target,
    onClick: () => target && store.getState().switchBranch(target),
  });
  return (
    <fieldset
      className="cc-branches"
      aria-label={fill(labels.version, { index: index + 1, count })}
    >
      <IconButton
        icon={ChevronLeft}
        label={labels.previousVersion}
        {...step(siblingIds[index - 1])}
      />
      <span aria-hidden>{`${index + 1} / ${count}`}</span>
      <IconButton icon={ChevronRight} label={labels.nextVersion} {...step(siblingIds[index + 1])} />
    </fieldset>
  );
}
