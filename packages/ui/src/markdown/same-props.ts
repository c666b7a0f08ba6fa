/**
 * Compares by value, for `memo`. A growing list or table is parsed afresh for each delta, and
 * comparing its earlier rows costs far less than rendering them.
 */
export function sameProps(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a) && Array.isArray(b)) {
    return a.length === b.length && a.every((item, index) => sameProps(item, b[index]));
  }
  if (!isObject(a) || !isObject(b)) return false;
  for (const key in a) if (!sameProps(a[key], b[key])) return false;
  for (const key in b) if (!(key in a)) return false;
  return true;
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}
