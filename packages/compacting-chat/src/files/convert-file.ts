import type { Block } from "../protocol/wire.ts";

type Converted = string | Block[] | undefined;

/**
 * Asked about a file that the library does not read itself, such as a Word file. Text becomes a
 * document under the file's name, and blocks are sent as they are. `undefined` refuses the file,
 * and so does throwing, with the error's message as the cause.
 */
export type ConvertFile = (file: File) => Converted | Promise<Converted>;

export interface FileOptions {
  convertFile?: ConvertFile;
}
