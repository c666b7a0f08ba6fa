"use client";
import type { ReactElement } from "react";
import { ToolCall } from "../message/tool-call.tsx";
import type { ToolCallProps } from "../props.ts";
import { onDemand } from "../shared/on-demand.ts";

const useRecallCall = onDemand(() => import("./recall-call.tsx"));

/** The default view of a call. Recall's own calls have theirs, which is loaded with the first. */
export function AnyCall(props: ToolCallProps): ReactElement {
  const isRecall = props.name === "search_chat" || props.name === "read_chat";
  const Call = useRecallCall(isRecall)?.RecallCall ?? ToolCall;
  return <Call {...props} />;
}
