import { isThinking } from "../protocol/blocks.ts";
import type { ChatError } from "../protocol/errors.ts";
import { endOf, type Limits } from "./cut.ts";
import { type Entry, isToolResults } from "./entries.ts";
import { type History, summaryById } from "./history.ts";
import { hasMark, type Log, type Path, type Place } from "./log.ts";
import type { LeftOutReason } from "./records.ts";
import { entryIndex } from "./request.ts";
import { estimateBlock, type Measure, type Size, totalOf } from "./size.ts";
import { hasFiles } from "./transcript.ts";

const NO_ANSWER = ["tool_use", "pause_turn", "refusal", "stopped", "error"];

/** What has to be left out for a request to succeed. */
export interface Blame {
  reason: LeftOutReason;
  ids: string[];
}

export function blameFor(log: Log, history: History, error: ChatError): Blame | undefined {
  const { summary, entries } = history;
  const indexes = error.details.indexes?.map((index) => entryIndex(history, index)) ?? [];
  // The API may count merged turns, so its index can be too low but never too high.
  const onwards = entries.slice(Math.max(0, indexes[0] ?? 0));

  switch (error.code) {
    case "seal-invalid": {
      const isResume = entries[indexes[0] ?? -1]?.role === "assistant";
      const blamed = isResume ? resumedReplies(entries) : indexes.map((index) => entries[index]);
      const ids = blamed.flatMap((entry) => idsOf(entry?.places));
      // Older summaries were sealed with the same secret or with older ones.
      let lost = indexes.includes(-1) ? summary : undefined;
      for (; lost && !ids.includes(lost.id); lost = summaryById(log, lost.ticket.foldedId)) {
        ids.push(lost.id);
      }
      return { reason: "lost-seal", ids };
    }
    case "summary-invalid":
      return { reason: "lost-seal", ids: summary ? [summary.id] : [] };
    case "thinking-damaged": {
      const first = [...onwards, ...entries].find(({ content }) => content.some(isThinking));
      return { reason: "damaged-thinking", ids: idsOf(first?.places) };
    }
    case "file-rejected": {
      if (error.details.isDownload) {
        const places = entries.flatMap((entry) => entry.places);
        return { reason: "rejected-file", ids: idsOf(places.filter(linksToFile)) };
      }
      const holders = (indexes.length > 0 ? onwards : entries.toReversed()).map(({ places }) =>
        places.filter(
          ({ node }) => "content" in node && hasFiles(node) && !log.leftOut.has(node.id),
        ),
      );
      const places = holders.find((found) => found[0]);
      if (places && places[0]?.node.kind !== "reply") {
        return { reason: "rejected-file", ids: idsOf(places) };
      }
    }
    // falls through
    case "bad-request":
    case "message-rejected":
      return { reason: "rejected", ids: idsOf(entries[indexes[0] ?? -1]?.places) };
    default:
      return undefined;
  }
}

/** What a request goes on from: a run of paused replies, or the reply that its results answer. */
function resumedReplies(entries: Entry[]): Entry[] {
  const paused = entries.slice(entries.findLastIndex(({ role }) => role !== "assistant") + 1);
  return paused[0] ? paused : entries.filter(({ role }) => role === "assistant").slice(-1);
}

function linksToFile({ node }: Place): boolean {
  const blocks = "content" in node && Array.isArray(node.content) ? node.content : [];
  return blocks.some((block) => (block as { source?: { type?: string } }).source?.type === "url");
}

/**
 * What the person and their tools said in the last turn, unless another reply relies on it. If
 * that has been tried, all that was said since the model last finished an answer.
 */
export function refusedTurn(log: Log, { entries }: History, path: Path): Blame {
  const answer = path.findLastIndex(
    ({ node }) =>
      hasMark(log, "ended", node.id) ||
      (node.kind === "reply" && !NO_ANSWER.includes(node.stopReason ?? "")),
  );
  const since = path.slice(answer + 1);
  const isRepeat = since.some(({ node }) => log.leftOut.get(node.id)?.reason === "refused");
  const start = entries.findLastIndex((entry) => entry.role === "user" && !isToolResults(entry));
  const suspects = isRepeat
    ? entries.filter((entry) => entry.role !== "operator" && endOf(entry).depth > answer)
    : entries.slice(Math.max(0, start)).filter(({ role }) => role === "user");
  const places = suspects
    .flatMap((entry) => entry.places)
    .filter((place) => place.children.every((child) => child === path[child.depth]));
  return { reason: "refused", ids: idsOf(places) };
}

/** The entry that is too large even with nothing else in the request, if the error shows one. */
export function hopelessEntry(
  { entries }: History,
  { sizes, base, counted }: Measure,
  limits: Limits,
  promptTokens = 0,
): Entry | undefined {
  const countedTokens = totalOf([base, ...sizes.slice(0, counted)]).tokens;
  const scale = (promptTokens - countedTokens) / totalOf(sizes.slice(counted)).tokens;
  return entries.find(
    (_, index) =>
      sizes[index]!.bytes > limits.maxBytes ||
      (index >= counted && base.tokens + sizes[index]!.tokens * scale > limits.window),
  );
}

/** The largest node of these entries. Of a round of tool results, that is a single result. */
export function largestOf(entries: Entry[], unit: keyof Size): Blame {
  const parts = entries.flatMap((entry) => {
    const sizes = entry.content.map(estimateBlock);
    return isToolResults(entry)
      ? entry.places.map((place, index) => ({ place, size: sizes[index]![unit] }))
      : [{ place: endOf(entry), size: totalOf(sizes)[unit] }];
  });
  const largest = parts.toSorted((a, b) => b.size - a.size)[0];
  return { reason: "too-large", ids: idsOf(largest && [largest.place]) };
}

function idsOf(places: Place[] = []): string[] {
  return places.map(({ node }) => node.id);
}
