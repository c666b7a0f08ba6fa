import type { Question, ReplyNode, UserNode } from "../conversation/records.ts";
import { loadFileReader } from "../files/check-file.ts";
import type { FileOptions } from "../files/convert-file.ts";
import {
  isBlankText,
  isBlock,
  isFile,
  isQuestionBlock,
  textBlock,
  textsOf,
} from "../protocol/blocks.ts";
import { ChatError, messageOf, toChatError } from "../protocol/errors.ts";
import { jsonCopy } from "../protocol/json-copy.ts";
import type { Block } from "../protocol/wire.ts";
import type { EditInput } from "./state.ts";

/** What a caller gave to send, checked. Its files have yet to be read into `question.content`. */
export interface Input {
  question: Question;
  files: File[] | undefined;
  /** Whether it has files or blocks of its own, or says that it has none. */
  hasAttachments: boolean;
  keepFiles: number[] | undefined;
}

const SHAPE =
  "A message is a string, or `{ text: string, files, content: blocks, hiddenContext: string, metadata }`.";

/** Throws an error that says why the value is no message. */
export function parseInput(message: unknown): Input {
  const given = (typeof message === "string" ? { text: message } : Object(message)) as EditInput;
  const text = given.text ?? "";
  const hasContent = "text" in given || "files" in given || "content" in given;
  const blocks = copyOf(given.content ?? []);
  const hiddenContext = given.hiddenContext ?? undefined;
  const areTexts = typeof text === "string" && typeof (hiddenContext ?? "") === "string";
  if (!hasContent || !areTexts || !Array.isArray(blocks) || !blocks.every(isBlock)) {
    throw new ChatError("invalid-data", SHAPE);
  }
  const stray = blocks.filter((block): boolean => !isQuestionBlock(block))[0];
  if (stray) throw new ChatError("invalid-data", `A message cannot hold a ${stray.type} block.`);
  const content = [...blocks, textBlock(text.toWellFormed())];
  // A file input gives null for its files, and undefined for a file that it does not have.
  const files =
    given.files && (Symbol.iterator in Object(given.files) ? [...given.files] : [given.files]);
  return {
    question: {
      content: content.filter((block) => !isBlankText(block)),
      hiddenContext: hiddenContext?.trim().toWellFormed(),
      metadata: copyOf(given.metadata),
    },
    files: (files ?? undefined)?.filter(Boolean) as File[] | undefined,
    hasAttachments: Boolean(files ?? given.content),
    keepFiles: given.keepFiles,
  };
}

/** A copy that storage can hold, and that later changes by the app do not reach. */
export function copyOf(value: unknown): unknown {
  try {
    return jsonCopy(value);
  } catch (error) {
    throw new ChatError("invalid-data", `The value is not JSON: ${messageOf(error)}`, {}, error);
  }
}

/** The question with its files read into it. Throws if one of them cannot be attached. */
export async function withFiles(
  { question, files = [] }: Input,
  messageId: string,
  options: FileOptions,
): Promise<Question> {
  if (files.length === 0) return question;
  try {
    const { fileBlocks } = await loadFileReader();
    return { ...question, content: [...(await fileBlocks(files, options)), ...question.content] };
  } catch (thrown) {
    const { code, message, cause } = toChatError(thrown);
    throw new ChatError(code, message, { messageId }, cause);
  }
}

/** What a message becomes by an edit. The text is replaced, and the rest stays unless it is named. */
export function applyEdit(
  original: UserNode | ReplyNode,
  edit: Question,
  keptPositions: number[],
): Question {
  const metadata = edit.metadata ?? original.metadata;
  if (original.kind === "reply") {
    return { content: edit.content.filter((block) => !isFile(block)), metadata };
  }
  const kept = original.content.filter(
    (block, index) => block.type !== "text" && keptPositions.includes(index),
  );
  const hiddenContext = edit.hiddenContext ?? original.hiddenContext;
  return { content: [...kept, ...edit.content], hiddenContext, metadata };
}

/** An editor shows a reply's text and nothing else, so the text is what is compared. */
export function isUnchanged(original: UserNode | ReplyNode, edited: Question): boolean {
  const textOf = (content: Block[]): string => textsOf(content).join("");
  const filesOf = (content: Block[]): Block[] => content.filter(({ type }) => type !== "text");
  if (textOf(original.content).trim() !== textOf(edited.content).trim()) return false;
  if (edited.metadata !== original.metadata) return false;
  if (original.kind === "reply") return true;
  const [before, after] = [filesOf(original.content), filesOf(edited.content)];
  const hasSameFiles = before.length === after.length && before.every((b, i) => b === after[i]);
  return hasSameFiles && edited.hiddenContext === original.hiddenContext;
}
