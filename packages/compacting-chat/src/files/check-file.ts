import { type ChatError, toChatError } from "../protocol/errors.ts";
import { onDemand } from "../protocol/on-demand.ts";
import type { FileOptions } from "./convert-file.ts";

/** Loaded on demand: most messages have no files. */
export const loadFileReader = onDemand(() => import("./attach.ts"));

/**
 * Resolves to the error that sending this file would give, or to `undefined` if it is fine.
 * Sending the same `File` afterwards does not read it again.
 */
export async function checkFile(
  file: File,
  options: FileOptions = {},
): Promise<ChatError | undefined> {
  try {
    const { fileBlocks } = await loadFileReader();
    await fileBlocks([file], options);
    return undefined;
  } catch (error) {
    return toChatError(error);
  }
}
