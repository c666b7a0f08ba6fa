/** What the job needs of a browser. Keys, clicks and files are real input, not made-up events. */
export interface Browser extends AsyncDisposable {
  open(url: string): Promise<void>;
  reload(): Promise<void>;
  /** Runs `script` in the page. It sees nothing of this file but `argument`. */
  evaluate<Result>(
    script: (argument: string) => Result,
    argument?: string,
  ): Promise<Awaited<Result>>;
  click(selector: string): Promise<void>;
  /** Types `text`, and then presses Enter. */
  enter(selector: string, text: string): Promise<void>;
  pickFile(selector: string, path: string): Promise<void>;
  /** A PNG. */
  screenshot(): Promise<Uint8Array>;
}

export const WINDOW = { width: 1000, height: 900 };
