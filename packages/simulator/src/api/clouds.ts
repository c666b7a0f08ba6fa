import type { Cloud } from "../types.ts";
import { BETA } from "./betas.ts";
import type { Call } from "./call.ts";
import { reject } from "./errors.ts";

const MIB = 1024 * 1024;

export function maxBodyBytes(cloud: Cloud | undefined): number {
  return cloud === "bedrock-legacy" ? 20 * MIB : 32 * MIB;
}

/** Refuses what Anthropic's own API takes and this cloud does not. */
export function checkCloud({ body, betas }: Call, cloud: Cloud | undefined): void {
  if (cloud === undefined || cloud === "foundry") return;
  if (betas.includes(BETA.inlineTools)) reject(`invalid beta flag: ${BETA.inlineTools}`);
  if (cloud === "bedrock-legacy" && body.cache_control) {
    reject("cache_control: Extra inputs are not permitted");
  }
}
