import type { Role } from "../api/schema.ts";
import { digest } from "./digest.ts";

/** A point in a conversation. Every field is a digest. */
export interface Position {
  system: string;
  tools: string;
  /** Everything said so far, thinking aside. It runs on through compaction blocks. */
  history: string;
  /** The compaction block at the head of the request; empty without one. */
  anchor: string;
  /** The id of the latest valid thinking block; empty without one. */
  previous: string;
}

export interface ThinkingRecord extends Position {
  id: string;
  model: string;
  text: string;
  tokens: number;
  /** Whether another thinking block came directly before, and directly after. */
  joined: [before: boolean, after: boolean];
}

export interface SummaryRecord {
  id: string;
  content: string;
  toolChanges: string;
  /** `Position.history` at the end of the summarised range. */
  history: string;
  lastRole: Role;
  /** The deferred tools referenced in the range. */
  referenced: string[];
  /** The system prompt, the loaded tools and the `referenced` tools. */
  setup: string;
  /** The anchors whose thinking can be kept behind this block. */
  lineage: string[];
}

interface Records {
  thinking: ThinkingRecord;
  redacted_thinking: ThinkingRecord;
  compaction: SummaryRecord;
}

// A signature carries its record and a checksum under no secret, so any simulator can verify it.
export function seal<Kind extends keyof Records>(kind: Kind, record: Records[Kind]): string {
  return wrap(kind, JSON.stringify(record));
}

export function unseal<Kind extends keyof Records>(
  kind: Kind,
  signature: string,
): Records[Kind] | undefined {
  try {
    const decoded = atob(signature);
    const json = decoded.slice(decoded.indexOf("{"));
    return wrap(kind, json) === signature ? (JSON.parse(json) as Records[Kind]) : undefined;
  } catch {
    return undefined;
  }
}

function wrap(kind: string, json: string): string {
  return btoa(digest(kind + json) + json);
}
