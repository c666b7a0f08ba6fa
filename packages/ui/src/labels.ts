import type { ChatErrorCode, LeftOut, LeftOutReason } from "compacting-chat";

const text = {
  conversation: "Conversation",
  you: "You",
  assistant: "Assistant",
  welcome: "How can I help?",
  loading: "Loading the conversation…",
  loadingOlder: "Loading earlier messages…",
  jumpToLatest: "Jump to latest",

  message: "Message",
  placeholder: "Write a message…",
  send: "Send",
  stop: "Stop",
  attach: "Attach files",
  dropFiles: "Drop files to attach them",
  removeFile: "Remove {name}",
  fileLost: "Attach “{name}” again, or remove it: files are not kept through a reload.",
  sendingDeclines: "Sending a message declines the request for approval.",
  queue: "Queued messages",
  queued: "Queued",
  cancelQueued: "Remove from the queue",
  resumeQueue: "Send now",

  copy: "Copy",
  copyCode: "Copy code",
  copied: "Copied",
  copyFailed: "Could not copy",
  edit: "Edit",
  editMessage: "Edit message",
  save: "Save",
  cancel: "Cancel",
  regenerate: "Regenerate",
  version: "Version {index} of {count}",
  previousVersion: "Previous version",
  nextVersion: "Next version",

  thinking: "Thinking…",
  thought: "Thought process",
  thoughtHidden: "Thought about it",
  thinkingDropped: "The assistant no longer has this thinking.",
  thinkingDroppedBecause: "The assistant no longer has this thinking: {cause}.",
  sources: "Sources",
  source: "Source {number}",
  code: "Code",
  table: "Table",
  formula: "Formula",
  footnote: "Footnote {label}",
  alertNote: "Note",
  alertTip: "Tip",
  alertImportant: "Important",
  alertWarning: "Warning",
  alertCaution: "Caution",
  taskDone: "Done",
  taskOpen: "Not done",
  image: "Image",
  document: "Document",
  imageBlocked: "Image not loaded",
  retryImage: "Load the image again",

  toolInput: "Input",
  toolResult: "Result",
  toolPreparing: "Preparing",
  toolPending: "Waiting",
  toolNeedsInput: "Needs your answer",
  toolAwaiting: "Needs approval",
  toolRunning: "Running",
  toolDone: "Done",
  toolFailed: "Failed",
  toolDenied: "Denied",
  toolUnanswered: "No result",
  toolUnknown: "Outcome unknown",
  toolUnknownHint: "The answer was lost, so this may have run. Check before you try it again.",
  approvalPrompt: "Allow “{name}” to run?",
  approve: "Approve",
  deny: "Deny",
  inputPrompt: "“{name}” needs your answer.",
  yourAnswer: "Your answer",
  answer: "Answer",
  skip: "Skip",

  recalling: "Looking back at earlier messages…",
  recalled: "Looked back at earlier messages",
  messageNumber: "Message {number}",
  find: "Find in this chat",
  finding: "Searching…",
  match: "{index} of {count}",
  noMatch: "No matches",
  findFailed: "Could not search",
  olderMatch: "Older match",
  newerMatch: "Newer match",
  closeFind: "Close find",

  waiting: "Waiting for a reply",
  retrying: "That did not work. Trying again (attempt {attempt})…",
  unanswered: "This turn has no answer yet.",
  edited: "Edited",
  editedOrImported: "Edited or imported: the assistant may not have written this.",
  stopped: "Stopped",
  interrupted: "Interrupted",
  truncated: "Reached the length limit",
  retry: "Retry",
  dismiss: "Dismiss",

  setupWaiting: "Switching to {name} after this turn. Still using {current}.",
  setupRunning: "Switching to {name}… Still using {current}.",
  setupFailed: "Could not switch to {name}. Still using {current}.",
  retrySetup: "Try again",
  defaultSetup: "the default setup",

  context: "Context",
  contextValue: "{tokens} tokens; summarizes at {limit}",
  summarized: "Earlier messages summarized",
  summarizing: "Summarizing earlier messages…",
  summarizingShort: "Summarizing…",
  summaryFailed: "Summary failed",
  retrySummary: "Retry the summary",
  summary: "Summary",
  summaryHint: "The assistant reads this in place of the messages above.",
  fileLeftOut: "{name} was left out: the assistant could not read it.",
  filesSummarized: "Files summarized",

  chats: "Chats",
  searchChats: "Search chats",
  noChats: "No chats yet.",
  noChatsFound: "No chats match.",
  moreChats: "Show more",
  reloadChats: "Reload",
  untitledChat: "Untitled chat",
  chatTitle: "Title",
  renameChat: "Rename “{title}”",
  deleteChat: "Delete “{title}”",
  deleteChatPrompt: "Delete “{title}” for good?",
  delete: "Delete",
};

const leftOut: Record<LeftOutReason, string> = {
  "too-large": "Left out: too large for the assistant to read.",
  refused: "Left out: the assistant declined this turn.",
  rejected: "Left out: the assistant could not accept this message.",
  "rejected-file": "A file was left out: the assistant could not read it.",
  "lost-seal": "Left out: this could no longer be verified.",
  "lost-citations": "The assistant no longer sees the sources of this reply.",
  "damaged-thinking": "The thinking was left out: it could no longer be verified.",
  unfinished: "Left out: this reply was not finished.",
};

/** Plain strings, so that a translation can be a JSON file. `{name}` marks a value. */
export type ChatLabels = typeof text & {
  leftOut: Partial<Record<LeftOutReason, string>>;
  /** By error code. An error with no entry shows its own message. */
  errors: Partial<Record<ChatErrorCode, string>>;
  /** By tool name. A tool with no entry shows its name. */
  tools: Record<string, string>;
  /** By setup name. A setup with no entry shows its name. */
  setups: Record<string, string>;
  /** Formats numbers. */
  locale: string;
};

export const defaultLabels: ChatLabels = {
  ...text,
  leftOut,
  errors: {},
  tools: {},
  setups: {},
  locale: "en",
};

export function withDefaults(labels: Partial<ChatLabels>): ChatLabels {
  const given = Object.entries(labels).filter(([, label]) => label !== undefined);
  return {
    ...defaultLabels,
    ...Object.fromEntries(given),
    leftOut: { ...leftOut, ...labels.leftOut },
    locale: usableLocale(labels.locale ?? defaultLabels.locale),
  };
}

/** Many backends write "de_DE", which `Intl` throws on. No locale is worth taking the chat down. */
function usableLocale(locale: string): string {
  try {
    return new Intl.Locale(locale.replaceAll("_", "-")).toString();
  } catch {
    return defaultLabels.locale;
  }
}

export function fill(label: string, values: Record<string, string | number>): string {
  return label.replace(/\{(\w+)\}/g, (mark, name: string) => String(values[name] ?? mark));
}

/** Names the files, if each of them has a name. */
export function leftOutLabel(labels: ChatLabels, { reason, files }: LeftOut): string | undefined {
  if (!files?.every(({ name }) => name)) return labels.leftOut[reason];
  return files.map(({ name = "" }) => fill(labels.fileLeftOut, { name })).join(" ");
}

export function toolLabel({ tools }: ChatLabels, name: string): string {
  return titleIn(tools, name);
}

export function setupLabel({ setups, defaultSetup }: ChatLabels, name: string | undefined): string {
  return name === undefined ? defaultSetup : titleIn(setups, name);
}

function titleIn(titles: Record<string, string>, name: string): string {
  return (Object.hasOwn(titles, name) && titles[name]) || name;
}
