export { matchSpans } from "./conversation/search/match-spans.ts";
