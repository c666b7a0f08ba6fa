import { call, failure, thinking, words } from "../route.ts";

/** What the model does next. A reply is tagged, so that it can be traced into summaries. */
export const REPLIES = {
  text: (tag) => ({ content: [thinking("Hm"), tag] }),
  long: (tag) => ({ content: [{ type: "redacted_thinking" }, thinking(), tag + words(500)] }),
  plain: (tag) => ({ content: [tag] }),
  empty: () => ({ content: [] }),
  thinkingOnly: () => ({ content: [thinking("Hm")], stopReason: "max_tokens" }),
  browserCall: () => ({ content: [thinking(), call("look")] }),
  calls: (tag) => ({ content: [thinking(), tag, call("look"), call("save"), call("order")] }),
  recall: () => ({ content: [thinking(), call("search_chat", { query: "word" })] }),
  approval: (tag) => ({ content: [thinking(), tag, call("order")] }),
  cutOffCall: (tag) => ({ content: [thinking(), tag, call("save")], stopReason: "max_tokens" }),
  pause: (tag) => ({ content: [thinking(), tag, search(tag)], stopReason: "pause_turn" }),
  searchAndCall: (tag) => ({ content: [thinking(), search(tag), thinking(), call("look")] }),
  refusal: (tag) => ({ content: [tag], stopReason: "refusal" }),
  windowFull: (tag) => ({ content: [tag], stopReason: "model_context_window_exceeded" }),
  overloaded: () => failure(529),
  forbidden: () => failure(403),
  breaks: (tag) => ({ content: [thinking(), tag, "more"], fail: { at: 8, with: "error" } }),
};

export const SUMMARIES = {
  good: {},
  overloaded: failure(529),
  refusal: { stopReason: "refusal" },
  maxTokens: { stopReason: "max_tokens" },
  windowFull: { stopReason: "model_context_window_exceeded" },
};

function search(tag) {
  const id = `srvtoolu_${tag.slice(1, -1)}`;
  return { type: "server_tool_use", id, name: "web_search", input: { query: "leek" } };
}
