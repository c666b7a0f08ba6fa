import type {
  BetaCompactionBlock,
  BetaToolUseBlock,
} from "@anthropic-ai/sdk/resources/beta/messages/messages";
import { base64url, EncryptJWT, jwtDecrypt } from "jose";
import type { ServerCall } from "../protocol/blocks.ts";
import type { Block } from "../protocol/wire.ts";
import type { Container } from "./model/container.ts";
import type { OperatorBlock } from "./model/operator.ts";
import type { ChatUser } from "./options.ts";
import { CALL_LIFETIME_MS } from "./runs/run.ts";

interface Contents {
  summary: BetaCompactionBlock;
  operator: OperatorBlock[];
  retrieved: Block[];
  call: { chatId: string; call: BetaToolUseBlock; needsApproval: boolean };
  resume: { chatId: string; calls: ServerCall[]; isPaused: boolean; containerId?: string };
  container: Container & { chatId: string };
}

export interface Seals {
  seal<Kind extends keyof Contents>(
    kind: Kind,
    user: ChatUser,
    value: Contents[Kind],
  ): Promise<string>;
  /** Undefined for a seal that is altered, expired, of another kind or of another user. */
  open<Kind extends keyof Contents>(
    kind: Kind,
    user: ChatUser,
    seal: string,
  ): Promise<Contents[Kind] | undefined>;
  /** A short keyed hash, so that the browser cannot test guesses at the value. */
  fingerprint(value: unknown): Promise<string>;
}

const CALL_LIFETIME = `${CALL_LIFETIME_MS / 1000}s`;
const ENCRYPTION = { name: "AES-GCM", length: 256 };
const SIGNING = { name: "HMAC", hash: "SHA-256", length: 256 };
const encoder = new TextEncoder();

export function createSeals(secrets: string[]): Seals {
  // Derived on demand: some hosts allow no asynchronous work while a module loads.
  let derived: Promise<[CryptoKey, CryptoKey[]]> | undefined;
  const keys = (): Promise<[CryptoKey, CryptoKey[]]> =>
    (derived ??= Promise.all([
      deriveKey(secrets[0]!, SIGNING, ["sign"]),
      Promise.all(secrets.map((secret) => deriveKey(secret, ENCRYPTION, ["encrypt", "decrypt"]))),
    ]));

  return {
    async seal(kind, user, value) {
      const [, [newest]] = await keys();
      const token = new EncryptJWT({ value })
        .setProtectedHeader({ alg: "dir", enc: "A256GCM" })
        .setAudience(`${kind}/1`)
        .setSubject(String(user.id));
      if (kind === "call" || kind === "resume") token.setExpirationTime(CALL_LIFETIME);
      return token.encrypt(newest!);
    },

    async open(kind, user, seal) {
      const [, candidates] = await keys();
      for (const key of candidates) {
        const opened = await jwtDecrypt<{ value: Contents[typeof kind] }>(seal, key, {
          audience: `${kind}/1`,
          subject: String(user.id),
          keyManagementAlgorithms: ["dir"],
          contentEncryptionAlgorithms: ["A256GCM"],
        }).catch(() => undefined);
        if (opened) return opened.payload.value;
      }
      return undefined;
    },

    async fingerprint(value) {
      const [key] = await keys();
      const bytes = encoder.encode(JSON.stringify([value]));
      return base64url.encode(new Uint8Array(await crypto.subtle.sign("HMAC", key, bytes), 0, 6));
    },
  };
}

async function deriveKey(
  secret: string,
  algorithm: typeof ENCRYPTION | typeof SIGNING,
  usages: KeyUsage[],
): Promise<CryptoKey> {
  const bytes = encoder.encode(secret);
  const material = await crypto.subtle.importKey("raw", bytes, "HKDF", false, ["deriveKey"]);
  const salt = encoder.encode("compacting-chat");
  const derivation = { name: "HKDF", hash: "SHA-256", salt, info: encoder.encode(algorithm.name) };
  return crypto.subtle.deriveKey(derivation, material, algorithm, false, usages);
}
