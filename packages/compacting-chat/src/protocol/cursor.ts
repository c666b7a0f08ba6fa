/** A place in a chat that the route stores. `life` counts the deletions before it. */
export interface Position {
  life: number;
  seq: number;
}

export const CURSOR = /^\d{1,9}:\d{1,9}$/;

export function toCursor({ life, seq }: Position): string {
  return `${life}:${seq}`;
}

export function parseCursor(cursor: string): Position {
  const [life = 0, seq = 0] = cursor.split(":").map(Number);
  return { life, seq };
}
