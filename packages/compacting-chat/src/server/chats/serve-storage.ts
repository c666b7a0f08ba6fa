import { ChatError } from "../../protocol/errors.ts";
import type { Call } from "../call.ts";
import type { CheckedRequest } from "./requests.ts";
import type { ChatStore, StoredChat } from "./store.ts";
import { watchResponse } from "./watch.ts";

const JSON_HEADERS = { "cache-control": "no-store", "x-content-type-options": "nosniff" };

function storeOf({ options }: Call): ChatStore {
  if (options.database) return options.database.internal;
  throw new ChatError("misconfigured", "`serverStorage` needs the `database` option on the route.");
}

/** Every chat is opened through this, and so as the user from `authorize`. */
export function openChat(call: Call, chatId = call.context.chatId): Promise<StoredChat> {
  return storeOf(call).open({ userId: String(call.context.user.id), chatId });
}

export async function serveStorage(call: Call, request: CheckedRequest): Promise<Response> {
  if (request.kind === "watch") {
    const watchers = await Promise.all(
      request.chats.map(async ({ id, cursor }) => (await openChat(call, id)).watch(cursor)),
    );
    return watchResponse(call, watchers);
  }
  return Response.json((await answer(call, request)) ?? null, { headers: JSON_HEADERS });
}

async function answer(
  call: Call,
  request: Exclude<CheckedRequest, { kind: "watch" }>,
): Promise<unknown> {
  const userId = String(call.context.user.id);
  if (request.kind === "list") return storeOf(call).list(userId, request);
  if (request.kind === "search") return storeOf(call).search(userId, request.query);

  const chat = await openChat(call);
  switch (request.kind) {
    case "read":
      return chat.read(request);
    case "missing":
      return chat.missing(request);
    case "append":
      return chat.append(request.records, request.cursor);
    case "lock":
      return chat.lock(request.name, request.holder);
    case "unlock":
      return chat.unlock(request.name, request.holder);
    case "rename":
      return chat.rename(request.title);
    case "delete":
      return chat.delete();
    default: {
      // As JSON and by POST, so that no file has an address at which it could run as a page.
      const source = await chat.file(request.fileId);
      if (!source) throw new ChatError("file-not-found", "The chat has no such file.");
      return source;
    }
  }
}
