import type { ChatHandlerOptions } from "../options.ts";
import type { Setup } from "../setup.ts";
import type { ApiFailure } from "./api-failure.ts";
import { traitsOf } from "./models.ts";

/** What the model, on its cloud, takes in a request. */
export interface Support {
  compaction: boolean;
  systemMessages: boolean;
  /** The beta under which a summary records tool changes. */
  inlineTools: boolean;
  /** A top-level `cache_control`. */
  automaticCaching: boolean;
  /** References to tools that `tools` does not name, as those of an MCP server are. */
  unnamedTools: boolean;
  /** The container of an earlier reply. */
  container: boolean;
  maxBytes: number;
}

const LEGACY_BEDROCK_MAX_BYTES = 20_000_000;

/** The API gives no code for most of these, so they are known by their words. */
const REFUSALS: [keyof Support, RegExp][] = [
  ["systemMessages", /role 'system' is not supported/],
  ["compaction", /compaction.* not supported/],
  ["unnamedTools", /tool_reference_unresolved|Tool reference .* not found/],
  ["container", /\bcontainer(_expired)?\b/i],
];

export function supportOf(client: ChatHandlerOptions["client"], setup: Setup): Support {
  const { compacts, takesSystemMessages } = traitsOf(setup.model);
  // By shape, since the SDKs of the clouds are no dependencies of this package.
  const isBedrockOrVertex = "awsRegion" in client || "projectId" in client;
  const isLegacyBedrock = "awsSecretKey" in client;
  return {
    compaction: compacts,
    systemMessages: takesSystemMessages,
    inlineTools: !isBedrockOrVertex,
    automaticCaching: !isLegacyBedrock,
    unnamedTools: setup.tools.some((tool) => !("name" in tool)),
    container: true,
    maxBytes: isLegacyBedrock ? LEGACY_BEDROCK_MAX_BYTES : Infinity,
  };
}

/** The part of a request that the API refused, if the route can ask again without it. */
export function refusedFeature(support: Support, failure: ApiFailure): keyof Support | undefined {
  if (failure.status !== 400 && failure.status !== 404) return undefined;
  const words = `${failure.code} ${failure.message}`;
  return REFUSALS.find(([feature, pattern]) => support[feature] && pattern.test(words))?.[0];
}
