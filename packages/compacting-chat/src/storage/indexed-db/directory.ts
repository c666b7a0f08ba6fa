import {
  type ChatInfo,
  type ChatListPage,
  DEFAULT_LIST_LIMIT,
  searchWordsOf,
} from "../../conversation/chat-list.ts";
import { fold } from "../../conversation/search/fold.ts";
import { headOf, type StoredKey, type Transaction, under, type Writing } from "./schema.ts";

/** The scope's chats that pass the test, most recently updated first. */
export async function listChats(
  transaction: Transaction,
  scope: string,
  { limit = DEFAULT_LIST_LIMIT, after }: ChatListPage,
  test: (item: ChatInfo) => Promise<boolean> | boolean = () => true,
): Promise<ChatInfo[]> {
  const range = after
    ? IDBKeyRange.bound([scope], [scope, after.updatedAt, after.id], false, true)
    : under([scope]);
  const items: ChatInfo[] = [];
  let next = await transaction.objectStore("heads").index("updated").openCursor(range, "prev");
  for (; next && items.length < limit; next = await next.continue()) {
    const item = next.value.item!;
    if (await test(item)) items.push(item);
  }
  return items;
}

export async function searchChats(
  transaction: Transaction,
  scope: string,
  query: string,
): Promise<ChatInfo[]> {
  const words = searchWordsOf(query);
  if (words.length === 0) return [];
  const holdsAll = (text: string): boolean => words.every((word) => text.includes(word));
  return listChats(transaction, scope, {}, async ({ id, title }) => {
    if (holdsAll(fold(title))) return true;
    const writes = await transaction.objectStore("texts").getAll(under([scope, id]));
    return writes.some((texts) => texts.some(holdsAll));
  });
}

export async function renameChat(
  transaction: Writing,
  key: StoredKey,
  title: string,
): Promise<void> {
  const head = await headOf(transaction, key);
  if (!head.item) return;
  await transaction.objectStore("heads").put({ ...head, item: { ...head.item, title } }, key);
}
