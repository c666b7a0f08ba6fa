import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";

export const CHECKOUT = resolve(import.meta.dirname, "../../../..");

const scratch = realpathSync(mkdtempSync(join(tmpdir(), "compacting-chat-")));
process.once("exit", () => rmSync(scratch, { recursive: true, force: true, maxRetries: 5 }));

/** A new folder outside the checkout, which lasts until this process exits. */
export function scratchFolder(name: string): string {
  return mkdtempSync(join(scratch, `${name}-`));
}

export function writeInto(folder: string, path: string, text: string): void {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), text);
}
