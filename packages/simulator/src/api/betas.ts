export const BETA = {
  compaction: "compact-2026-09-04",
  binding: "thinking-binding-controls-2026-08-01",
  inlineTools: "inline-tools-2026-09-15",
  toolReferences: "mid-conversation-tool-changes-2026-07-01",
  messageEffort: "mid-conversation-output-config-2026-07-01",
  clearAt: "mid-conversation-system-clear-at-2026-08-21",
  updates: "thinking-display-updates-2026-08-18",
  titles: "thinking-display-titles-2026-12-01",
} as const;
