import type { Model } from "./models.ts";
import type { Body } from "./schema.ts";

export const CURRENT_VERSION = "2026-10-21";
export const VERSIONS = [CURRENT_VERSION, "2023-06-01"];

/** A request whose body has the right shape. */
export interface Call {
  body: Body;
  model: Model;
  betas: string[];
  version: string;
}
