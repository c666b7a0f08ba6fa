import { nanoid } from "nanoid";
import { type NextRequest, NextResponse } from "next/server";
import { VISITOR_COOKIE, visitorOf } from "@/kitchen/visitor.ts";

const YEAR_SECONDS = 365 * 24 * 3600;

/** Gives each new visitor a random id, which their chats in the database belong to. */
export function proxy(request: NextRequest): NextResponse {
  const response = NextResponse.next();
  response.cookies.set(VISITOR_COOKIE, visitorOf(request)?.id ?? nanoid(), {
    httpOnly: true,
    sameSite: "lax",
    maxAge: YEAR_SECONDS,
  });
  return response;
}

export const config = { matcher: "/" };
