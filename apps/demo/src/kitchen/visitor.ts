import type { NextRequest } from "next/server";

export const VISITOR_COOKIE = "demo-visitor";

/** The demo has no accounts: whoever holds the cookie is that visitor. */
export function visitorOf({ cookies }: NextRequest): { id: string } | null {
  const id = cookies.get(VISITOR_COOKIE)?.value ?? "";
  return /^[\w-]{21}$/.test(id) ? { id } : null;
}
