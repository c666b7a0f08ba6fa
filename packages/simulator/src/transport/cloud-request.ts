import type { Incoming } from "./incoming.ts";

const BEDROCK_PATH = /\/model\/([^/]+)\/invoke(-with-response-stream)?$/;
const VERTEX_PATH = /\/publishers\/anthropic\/models\/([^/]+):(?:streamRaw|raw)Predict$/;

/** Bedrock and Vertex name the model in the path and the version in the body. This moves them back. */
export function fromCloudRequest(incoming: Incoming): Incoming {
  const bedrock = BEDROCK_PATH.exec(incoming.route);
  const model = (bedrock ?? VERTEX_PATH.exec(incoming.route))?.[1];
  if (model === undefined || !incoming.json) return incoming;
  const { anthropic_version, anthropic_beta, ...body } = incoming.json;
  return {
    ...incoming,
    route: "POST /v1/messages",
    headers: { ...incoming.headers, "anthropic-version": String(anthropic_version) },
    betas: Array.isArray(anthropic_beta) ? anthropic_beta.map(String) : incoming.betas,
    json: {
      ...body,
      model: decodeURIComponent(model),
      ...(bedrock && { stream: bedrock[2] !== undefined }),
    },
  };
}
