import { BETA } from "../api/betas.ts";
import { CURRENT_VERSION, type Call } from "../api/call.ts";
import { reject } from "../api/errors.ts";

export function checkParameters(call: Call): void {
  const { body, model, version } = call;
  for (const name of ["temperature", "top_p", "top_k"] as const) {
    if (version === CURRENT_VERSION && body[name] !== undefined) {
      reject(`${name}: Extra inputs are not permitted`);
    }
  }
  if (body.max_tokens > model.maxOutput) {
    reject(
      `max_tokens: ${body.max_tokens} > ${model.maxOutput}, which is the maximum allowed number of output tokens for ${body.model}`,
    );
  }
  if (forcesTool(call) && !model.forcedTools) {
    reject('tool_choice: type "tool" and "any" are not supported for this model.');
  }
  for (const [i, { text }] of (body.system ?? []).entries()) {
    if (!text) reject(`system.${i}: text content blocks must be non-empty`);
  }
  checkThinkingSettings(call);
}

export function forcesTool({ body }: Call): boolean {
  return body.tool_choice?.type === "any" || body.tool_choice?.type === "tool";
}

function checkThinkingSettings({ body, model, betas }: Call): void {
  const { thinking } = body;
  if (!thinking) return;
  if (!model.thinkingTypes.includes(thinking.type)) {
    reject(`"thinking.type.${thinking.type}" is not supported for this model.`);
  }
  if (thinking.type !== "adaptive" && thinking.type !== "enabled") {
    const effort = body.output_config?.effort;
    if (model.preservesThinking && (effort === "xhigh" || effort === "max")) {
      reject(`"thinking.type.${thinking.type}" is not supported at effort "${effort}".`);
    }
    return;
  }
  if (thinking.block_binding !== undefined && !betas.includes(BETA.binding)) {
    reject(`thinking.${thinking.type}.block_binding: Extra inputs are not permitted`);
  }
  const { display } = thinking;
  if ((display === "updates" || display === "titles") && !betas.includes(BETA[display])) {
    reject(`thinking.${thinking.type}.display: Input should be 'summarized' or 'omitted'`);
  }
}
