import type { KeyboardEvent } from "react";

/** Safari ends a composition before the key that confirms it, which then has the code 229. */
export function isComposing(event: KeyboardEvent): boolean {
  return event.nativeEvent.isComposing || event.keyCode === 229;
}
