/** The tools that `recall: true` adds. */
export const SEARCH_CHAT = "search_chat";
export const READ_CHAT = "read_chat";

export function isRecallTool(name: string): boolean {
  return name === SEARCH_CHAT || name === READ_CHAT;
}

/** The `data` of a recall call's result: the messages that it quotes, oldest first. */
export interface RecallData {
  messages: { id: string; number: number }[];
}
