import {
  awaitsReply,
  isUnfinished,
  type OpenCall,
  openCalls,
} from "../../conversation/turn-state.ts";
import { type ChatData, needOf, runAtTip, tipOf } from "../store/data.ts";

// How far the turn at the end of the branch has got.

export function openCallsIn(data: ChatData): OpenCall[] {
  return openCalls(data.log, tipOf(data));
}

/** Whether the route may be working on a reply or a tool call for this branch. */
export function canRejoin(data: ChatData): boolean {
  return runAtTip(data) !== undefined || startedOnServer(data).length > 0;
}

export function startedOnServer(data: ChatData): OpenCall[] {
  return openCallsIn(data).filter(({ isStarted, seal }) => isStarted && seal !== undefined);
}

/** Whether the branch ends in the middle of a turn that does not wait for the person. */
export function isCutOff(data: ChatData): boolean {
  return !data.isSeeded && isUnfinished(data.log, tipOf(data), (call) => !!needOf(data, call));
}

export function isReplyDue(data: ChatData): boolean {
  return runAtTip(data) !== undefined || awaitsReply(data.log, tipOf(data));
}
