import { reject } from "../api/errors.ts";
import type { Block } from "../api/schema.ts";
import type { Entry } from "../prompt/entries.ts";

/** Each citation needs its search result in the request. A summary does not stand in for one. */
export function checkCitations(entries: Entry[]): void {
  const pages = new Set<unknown>();
  const sources: string[] = [];

  for (const { block, path } of entries) {
    const parts: Block[] = block.type === "tool_result" ? (block.content ?? []) : [block];
    for (const part of parts) {
      if (part.type === "search_result") sources.push(part.source);
    }
    if (block.type === "web_search_tool_result" && Array.isArray(block.content)) {
      for (const page of block.content) pages.add(Object(page).url);
    }
    if (block.type !== "text") continue;
    for (const [k, citation] of (block.citations ?? []).entries()) {
      const isMissing =
        citation.type === "web_search_result_location"
          ? !pages.has(citation.url)
          : citation.type === "search_result_location" &&
            sources[Number(citation.search_result_index)] !== citation.source;
      if (isMissing) {
        reject(`${path}.citations.${k}: Could not find search result for citation index.`);
      }
    }
  }
}
