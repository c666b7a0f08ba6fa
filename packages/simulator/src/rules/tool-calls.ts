import { isServerCall, isServerResult } from "../api/blocks.ts";
import { reject } from "../api/errors.ts";
import type { Entry } from "../prompt/entries.ts";

/** Calls that await a result: the path of each, by id. */
type Pending = Map<string, string>;

export function checkToolCalls(entries: Entry[]): void {
  const seen = new Set<string>();
  const client: Pending = new Map();
  const server: Pending = new Map();
  let lastRole = "";

  for (const { role, block, path } of entries) {
    if (role === "system") continue;
    const opensReply = role === "assistant" && lastRole === "user";
    lastRole = role;
    if (opensReply || (role === "user" && block.type !== "tool_result")) {
      requireClientResults(client);
      // A server call may wait for the client's results; the next reply then opens with its own.
      if (!isServerResult(block)) requireServerResults(server);
    }

    if (block.type === "tool_use" || isServerCall(block)) {
      if (seen.has(block.id)) reject(`${path}: \`tool_use\` ids must be unique`);
      seen.add(block.id);
      (block.type === "tool_use" ? client : server).set(block.id, path);
    } else if (block.type === "tool_result" || isServerResult(block)) {
      if ((block.type === "tool_result" ? client : server).delete(block.tool_use_id)) continue;
      reject(
        `${path}: unexpected \`tool_use_id\` found in \`${block.type}\` blocks: ${block.tool_use_id}. Each \`${block.type}\` block must have a corresponding \`tool_use\` block in the previous message.`,
      );
    }
  }
  requireClientResults(client);
}

function requireClientResults(pending: Pending): void {
  const [path] = pending.values();
  if (!path) return;
  reject(
    `${path.split(".content")[0]}: \`tool_use\` ids were found without \`tool_result\` blocks immediately after: ${[...pending.keys()].join(", ")}. Each \`tool_use\` block must have a corresponding \`tool_result\` block in the next message.`,
  );
}

function requireServerResults(pending: Pending): void {
  for (const [id, path] of pending) {
    reject(`${path}: server tool use with id \`${id}\` was found without a corresponding result`);
  }
}
