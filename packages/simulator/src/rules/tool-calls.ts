import { callerOf, isServerCall, isServerResult, type ServerCall } from "../api/blocks.ts";
import { reject } from "../api/errors.ts";
import type { Block, BlockOf } from "../api/schema.ts";
import type { Entry } from "../prompt/entries.ts";

/** Calls that await a result, by id. */
type Pending<Call> = Map<string, { call: Call; path: string }>;

/** Pairs calls with results, and returns the server calls that the request leaves open. */
export function checkToolCalls(entries: Entry[]): ServerCall[] {
  const seen = new Set<string>();
  const client: Pending<BlockOf<"tool_use">> = new Map();
  const server: Pending<ServerCall> = new Map();
  let lastRole = "";

  for (const { role, block, path } of entries) {
    if (role === "system") {
      if (lastRole === "user") requireServerResults(server);
      continue;
    }
    const opensReply = role === "assistant" && lastRole === "user";
    lastRole = role;
    if (opensReply || (role === "user" && block.type !== "tool_result")) {
      requireClientResults(client);
      // A server call may wait for the client's results. The next reply then opens with its own
      // result, or with the next call that its code makes.
      const goesOn = isServerResult(block) || server.has(callerOf(block) ?? "");
      if (!goesOn) requireServerResults(server);
    }
    requireCaller(block, seen, path);

    if (block.type === "tool_use" || isServerCall(block)) {
      if (seen.has(block.id)) reject(`${path}: \`tool_use\` ids must be unique`);
      seen.add(block.id);
      if (block.type === "tool_use") client.set(block.id, { call: block, path });
      else server.set(block.id, { call: block, path });
    } else if (block.type === "tool_result" || isServerResult(block)) {
      if (block.type === "tool_result") requireToolset(block, client, path);
      if ((block.type === "tool_result" ? client : server).delete(block.tool_use_id)) continue;
      reject(
        `${path}: unexpected \`tool_use_id\` found in \`${block.type}\` blocks: ${block.tool_use_id}. Each \`${block.type}\` block must have a corresponding \`tool_use\` block in the previous message.`,
      );
    }
  }
  requireClientResults(client);
  return [...server.values()].map(({ call }) => call);
}

function requireCaller(block: Block, seen: ReadonlySet<string>, path: string): void {
  const caller = callerOf(block);
  if (caller === undefined || seen.has(caller)) return;
  const id = String(Object(block).id ?? Object(block).tool_use_id);
  reject(`${path}: source tool \`${caller}\` not found for tool use block \`${id}\``);
}

function requireToolset(
  result: BlockOf<"tool_result">,
  pending: Pending<BlockOf<"tool_use">>,
  path: string,
): void {
  const call = pending.get(result.tool_use_id)?.call;
  if (!call || (call.toolset_name ?? null) === (result.toolset_name ?? null)) return;
  reject(`${path}: \`toolset_name\` must be that of the \`tool_use\` block that it answers`);
}

function requireClientResults(pending: Pending<unknown>): void {
  const [first] = pending.values();
  if (!first) return;
  reject(
    `${first.path.split(".content")[0]}: \`tool_use\` ids were found without \`tool_result\` blocks immediately after: ${[...pending.keys()].join(", ")}. Each \`tool_use\` block must have a corresponding \`tool_result\` block in the next message.`,
  );
}

function requireServerResults(pending: Pending<unknown>): void {
  for (const [id, { path }] of pending) {
    reject(`${path}: server tool use with id \`${id}\` was found without a corresponding result`);
  }
}
