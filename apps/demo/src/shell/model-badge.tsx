import type { ReactElement } from "react";
import { isLive } from "../model/is-live.ts";

export function ModelBadge(): ReactElement {
  return isLive ? (
    <span className="badge" data-tone="success" title="Requests are billed to your API key.">
      Live API
    </span>
  ) : (
    <span className="badge" title="Replies are scripted. No request leaves this machine.">
      Simulated model
    </span>
  );
}
