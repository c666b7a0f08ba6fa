/** Narrows a value from outside to one of a table's keys. */
export function keyIn<Table extends object>(table: Table, key: unknown): keyof Table | undefined {
  return typeof key === "string" && Object.hasOwn(table, key) ? (key as keyof Table) : undefined;
}
