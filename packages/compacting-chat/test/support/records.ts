export const record = (kind, id, fields = {}): any => ({ v: 1, kind, id, at: 1, ...fields });

const said = (text) => [{ type: "text", text }];

export const question = (id, text = id, fields = {}) =>
  record("user", id, { content: said(text), ...fields });

/** One branch of turns, `q1`, `a1`, `q2` and so on. Each reply cost one token each way. */
export function longChat(turns: number): any[] {
  const usage = { inputTokens: 1, outputTokens: 1, cacheReadTokens: 0, cacheWriteTokens: 0 };
  return Array.from({ length: turns }, (_, index) => {
    const [q, a, at] = [`q${index + 1}`, `a${index + 1}`, 2 * index + 1];
    const reply = { content: said(a), stopReason: "end_turn", usage };
    return [
      question(q, q, { at, ...(index > 0 && { parentId: `a${index}` }) }),
      record("reply", a, { at: at + 1, parentId: q, ...reply }),
    ];
  }).flat();
}
