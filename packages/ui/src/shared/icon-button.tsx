import type { LucideIcon } from "lucide-react";
import type { MouseEvent, ReactElement } from "react";

interface IconButtonProps {
  icon: LucideIcon;
  label: string;
  onClick: (event: MouseEvent) => void;
  /** Unlike `disabled`, this keeps the focus on a button that has just been used. */
  isInactive?: boolean;
  className?: string;
}

export function IconButton(props: IconButtonProps): ReactElement {
  const { icon: Icon, label, onClick, isInactive, className = "cc-icon-button" } = props;
  return (
    <button
      type="button"
      className={className}
      aria-label={label}
      title={label}
      aria-disabled={isInactive || undefined}
      onClick={isInactive ? undefined : onClick}
    >
      <Icon />
    </button>
  );
}
