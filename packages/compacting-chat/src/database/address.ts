import { base64url } from "jose";
import { LRUCache } from "lru-cache";

export interface ChatRef {
  userId: string;
  chatId: string;
}

/** A chat together with the value of its `chat` column. */
export interface ChatAddress extends ChatRef {
  chat: string;
}

const encoder = new TextEncoder();

export async function digest(text: string): Promise<string> {
  const hash = await crypto.subtle.digest("SHA-256", encoder.encode(text));
  return base64url.encode(new Uint8Array(hash, 0, 18));
}

/** Each request names its chat, and Web Crypto goes to another thread for each hash. */
const digests = new LRUCache<string, string>({ max: 1000 });

export async function addressOf({ userId, chatId }: ChatRef): Promise<ChatAddress> {
  const name = JSON.stringify([userId, chatId]);
  const chat = digests.get(name) ?? (await digest(name));
  digests.set(name, chat);
  return { userId, chatId, chat };
}
