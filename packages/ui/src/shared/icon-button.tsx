import type { LucideIcon } from "lucide-react";
import type { MouseEvent, ReactElement, Ref } from "react";

interface IconButtonProps {
  icon: LucideIcon;
  label: string;
  onClick: (event: MouseEvent) => void;
  /** Unlike `disabled`, this keeps the focus on a button that has just been used. */
  isInactive?: boolean;
  className?: string;
  buttonRef?: Ref<HTMLButtonElement>;
}

export function IconButton(props: IconButtonProps): ReactElement {
  const { icon: Icon, label, onClick, isInactive, buttonRef, className = "cc-icon-button" } = props;
  return (
    <button
      ref={buttonRef}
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
