import type { ReactElement, ReactNode } from "react";

interface ScrollAreaProps {
  label: string;
  className: string;
  children: ReactNode;
}

/** Safari does not let the keyboard reach a scrolling box unless it has a tab index. */
export function ScrollArea({ label, className, children }: ScrollAreaProps): ReactElement {
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex, jsx-a11y/prefer-tag-over-role
    <div className={`cc-scroll ${className}`} role="group" aria-label={label} tabIndex={0}>
      {children}
    </div>
  );
}
