import { focusedTip } from "./focus.ts";
import { cutOf, createLog } from "./log.ts";
import type { ChatMessage, ToolCallState } from "./message.ts";
import { parseRecords } from "./parse-records.ts";
import { promptForNextTurn } from "./prompt.ts";
import { messagesOfTurn } from "./transcript.ts";
import { nodesBelow, splitIntoTurns } from "./tree.ts";
import { type OpenCall, openCalls } from "./turn-state.ts";

/** The messages of the branch that was last in view, from a chat's stored records. */
export function readChat(records: readonly unknown[]): ChatMessage[] {
  const log = createLog(parseRecords(records).records);
  const tip = focusedTip(log);
  const coveredDepth = cutOf(log, promptForNextTurn(log, tip).summary)?.depth ?? -1;
  const calls = openCalls(log, tip);
  const stateOfOpen = ({ id }: { id: string }): ToolCallState =>
    stateOf(calls.find((call) => call.id === id));
  return splitIntoTurns(nodesBelow(-1, tip)).flatMap((turn) =>
    messagesOfTurn(log, turn, coveredDepth, { streamed: [], stateOfOpen }),
  );
}

function stateOf(call: OpenCall | undefined): ToolCallState {
  if (!call) return { status: "cancelled" };
  if (call.isStarted) return { status: "unknown" };
  return { status: call.needsApproval ? "needs-approval" : "pending" };
}
