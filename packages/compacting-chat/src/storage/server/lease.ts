import { nanoid } from "nanoid";
import { abortable, sleep } from "../../protocol/async.ts";
import { LEASE_MS } from "../../protocol/stored-chat.ts";
import type { Lease, LockName } from "../types.ts";
import { ask, headersOf, type ServerStorageOptions } from "./route-client.ts";

const RENEW_MS = LEASE_MS / 4;
const ASK_AGAIN_MS = 400;

/** Holders whose release failed. After an outage, the page need not wait for its own lease to end. */
const unreleased = new Map<string, string>();

/** A lock that the route holds for this page for as long as the page renews it. */
export async function takeLease(
  options: ServerStorageOptions,
  chatId: string,
  name: LockName,
  { signal, onWait }: { signal: AbortSignal; onWait: () => void },
): Promise<Lease> {
  const key = JSON.stringify([options.api, chatId, name]);
  const lease = { chatId, name, holder: unreleased.get(key) ?? nanoid() };
  unreleased.delete(key);
  // Kept, since a page that is closing cannot wait for new ones.
  let headers = await headersOf(options);
  let heldUntil = 0;
  const hasLapsed = (): boolean => Date.now() >= heldUntil;

  let lastRequest: Promise<unknown> = Promise.resolve();

  function request(): Promise<boolean> {
    const answer = headersOf(options).then((fresh) => {
      headers = fresh;
      const signal = AbortSignal.timeout(2 * LEASE_MS);
      return ask<boolean>(options, { kind: "lock", ...lease }, { headers, signal });
    });
    lastRequest = answer.catch(() => {});
    return answer;
  }

  function giveUp(): void {
    ask(options, { kind: "unlock", ...lease }, { headers, keepalive: true }).catch(() =>
      unreleased.set(key, lease.holder),
    );
  }

  /** A request that reached the route after the release would take the lock again. */
  function giveUpInTurn(): void {
    void lastRequest.then(giveUp);
  }

  async function take(until: AbortSignal, onRefused?: () => void): Promise<void> {
    let askedAt = Date.now();
    for (let attempt = 0; !(await abortable(request(), until)); attempt++) {
      if (attempt === 0) onRefused?.();
      await sleep(ASK_AGAIN_MS, until);
      askedAt = Date.now();
    }
    heldUntil = askedAt + LEASE_MS;
  }

  /** A renewal that comes late may succeed, though another device has had its turn in between. */
  async function renew(): Promise<void> {
    const askedAt = Date.now();
    if ((await request()) && !hasLapsed()) heldUntil = askedAt + LEASE_MS;
  }

  try {
    await take(signal, onWait);
  } catch (error) {
    // The route may have granted it, and only its answer was lost.
    giveUpInTurn();
    throw signal.aborted ? signal.reason : error;
  }

  /** The page may come back from the browser's cache, and must then take the lock again. */
  function onPageHide(): void {
    heldUntil = 0;
    giveUp();
  }

  const renewal = setInterval(() => void renew().catch(() => {}), RENEW_MS);
  globalThis.addEventListener?.("pagehide", onPageHide);
  function release(): void {
    clearInterval(renewal);
    globalThis.removeEventListener?.("pagehide", onPageHide);
    giveUpInTurn();
  }
  return { release, hasLapsed, regain: take };
}
