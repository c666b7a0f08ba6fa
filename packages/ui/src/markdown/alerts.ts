import type { Token, Tokens } from "marked";

const ALERT = /^\[!(note|tip|important|warning|caution)\]\s*/i;

export const ALERT_LABELS = {
  note: "alertNote",
  tip: "alertTip",
  important: "alertImportant",
  warning: "alertWarning",
  caution: "alertCaution",
} as const;

interface Alert {
  kind: keyof typeof ALERT_LABELS;
  tokens: Token[];
}

/** A quotation that begins with `[!NOTE]` or the like, without that marker. */
export function readAlert({
  tokens: [paragraph, ...blocks],
}: Tokens.Blockquote): Alert | undefined {
  if (paragraph?.type !== "paragraph") return undefined;
  const [first, ...others] = paragraph.tokens ?? [];
  const match = first?.type === "text" ? ALERT.exec(first.raw) : null;
  if (!first || !match) return undefined;

  const kind = match[1]!.toLowerCase() as Alert["kind"];
  const raw = first.raw.slice(match[0].length);
  const text =
    raw === "" ? others.slice(others[0]?.type === "br" ? 1 : 0) : [{ ...first, raw }, ...others];
  return { kind, tokens: text.length === 0 ? blocks : [{ ...paragraph, tokens: text }, ...blocks] };
}
