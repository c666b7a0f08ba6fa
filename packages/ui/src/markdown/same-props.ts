/**
 * Compares by value, for `memo`. A growing list or table is parsed afresh for each delta, and
 * comparing its earlier rows costs far less than rendering them.
 */
export function sameProps(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (!isObject(a) || !isObject(b)) return false;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => sameProps(a[key], b[key]));
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}
