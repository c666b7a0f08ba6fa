import { useCompactingChat } from "compacting-chat";
import { Chat, ToolCall, type ToolCallProps } from "compacting-chat-ui";
import type { ReactElement } from "react";

// Defined outside of render: a new function is a new component to React, and loses its state.
function ForecastCard(props: ToolCallProps): ReactElement {
  const { name, status, result } = props;
  if (name !== "get_forecast" || status !== "done" || typeof result?.content !== "string") {
    return <ToolCall {...props} />;
  }
  return <p className="forecast">{result.content}</p>;
}

export function WeatherChat(): ReactElement {
  return <Chat chat={useCompactingChat()} components={{ ToolCall: ForecastCard }} />;
}
