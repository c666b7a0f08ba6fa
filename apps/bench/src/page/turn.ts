import { useEffect } from "react";
import type { Said } from "../fixtures.ts";

export interface AppProps {
  history: Said[];
  /** Absent for a library's defaults. */
  throttle?: number;
  /** An exported chat to open in place of `history`. */
  saved?: string;
}

export type Send = (text: string) => unknown;

export interface Controls {
  send: Send;
  isBusy: boolean;
}

let controls: Controls | undefined;
let onChange = (): void => {};

/** Lets the benchmark send through an app, and see when React has committed the end of a turn. */
export function useControls(send: Send, isBusy: boolean): void {
  useEffect(() => {
    controls = { send, isBusy };
    onChange();
  });
}

export async function takeTurn(text: string): Promise<void> {
  await whenBusyIs(false);
  const begun = whenBusyIs(true);
  controls!.send(text);
  await begun;
  await whenBusyIs(false);
}

export function whenBusyIs(isBusy: boolean): Promise<void> {
  return new Promise((resolve) => {
    onChange = () => controls?.isBusy === isBusy && resolve();
    onChange();
  });
}

/** Resolves once what is in the DOM has been painted. */
export function painted(): Promise<void> {
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}
