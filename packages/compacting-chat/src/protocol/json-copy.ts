/** The value as storage will give it back, and safe from later changes to the original. */
export function jsonCopy(value: unknown): unknown {
  const json = JSON.stringify(value) as string | undefined;
  return json === undefined ? undefined : JSON.parse(json);
}
