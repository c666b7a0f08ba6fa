import { ChatError } from "../protocol/errors.ts";
import type { ChatUser } from "./options.ts";

export interface Refusal {
  /** Your own code, such as `"quota"`. The page gets it as `error.details.code`. */
  code: string;
  /** What the person reads. */
  message: string;
  /** Lets this user do all but ask for a reply or a summary. Without it, every request is refused. */
  user?: ChatUser;
}

const limitedUsers = new WeakMap<Response, ChatUser>();

/** For `authorize` to return. The person sees `message`, and nothing retries. */
export function refuse({ code, message, user }: Refusal): Response {
  const error = new ChatError("refused", message, { code });
  const headers = { "cache-control": "no-store" };
  const response = Response.json({ error }, { status: 403, headers });
  if (user) limitedUsers.set(response, user);
  return response;
}

/** The user who may still read chats, save them, and finish what has started. */
export function limitedUserOf(refusal: Response): ChatUser | undefined {
  return limitedUsers.get(refusal);
}
