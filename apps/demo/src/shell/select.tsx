import { ChevronDown } from "lucide-react";
import type { ReactElement } from "react";

interface SelectProps<Key extends string> {
  label: string;
  options: Record<Key, string | { label: string }>;
  value: Key;
  onChange: (value: Key) => void;
}

export function Select<Key extends string>(props: SelectProps<Key>): ReactElement {
  const { label, options, value, onChange } = props;
  return (
    <span className="select">
      <select
        aria-label={label}
        title={label}
        value={value}
        onChange={(event) => onChange(event.target.value as Key)}
      >
        {Object.entries<string | { label: string }>(options).map(([key, option]) => (
          <option key={key} value={key}>
            {typeof option === "string" ? option : option.label}
          </option>
        ))}
      </select>
      <ChevronDown />
    </span>
  );
}
