import { ApiError } from "./api/errors.ts";
import { MESSAGES_ROUTE, route, type Session } from "./endpoints.ts";
import { Containers } from "./output/containers.ts";
import { PromptCache } from "./prompt/cache.ts";
import { digest } from "./signing/digest.ts";
import { fromCloudRequest } from "./transport/cloud-request.ts";
import { Cue } from "./transport/cue.ts";
import { Exchange } from "./transport/exchange.ts";
import { readIncoming, type Incoming } from "./transport/incoming.ts";
import { sendError } from "./transport/respond.ts";
import type { Handle, Script, SimulatedRequest, Simulator, SimulatorOptions } from "./types.ts";

/** Creates a Messages API that lives in memory. Pass its `fetch` to the SDK. */
export function createSimulator(options: SimulatorOptions = {}): Simulator {
  const session: Session = {
    options,
    cues: { reply: [], summary: [] },
    cache: new PromptCache(),
    containers: new Containers(),
    pauses: new Set(),
  };
  const requests: SimulatedRequest[] = [];
  let received = 0;
  let open = 0;

  function begin(incoming: Incoming): Exchange {
    const { seed = 0, keepRequests = Infinity, cloud } = session.options;
    const request = describe(incoming);
    requests.push(request);
    if (requests.length > keepRequests) requests.splice(0, requests.length - keepRequests);
    open++;
    const id = `req_${digest(`${seed} ${received++}`)}`;
    return new Exchange(id, request, cloud, incoming.signal, () => open--);
  }

  function enqueue(queue: Cue[], script: Script | string | undefined): Handle {
    const cue = new Cue(script);
    queue.push(cue);
    return cue.handle;
  }

  return {
    async fetch(input, init) {
      const incoming = fromCloudRequest(await readIncoming(input, init));
      if (incoming.signal?.aborted) throw incoming.signal.reason;
      const exchange = begin(incoming);
      try {
        return await route(incoming, exchange, session);
      } catch (error) {
        if (error instanceof ApiError) return sendError(exchange, error);
        exchange.end("finished");
        throw error;
      }
    },
    requests,
    get openRequests() {
      return open;
    },
    configure(changes) {
      session.options = { ...session.options, ...changes };
    },
    expireContainers: () => session.containers.expireAll(),
    reply: (script) => enqueue(session.cues.reply, script),
    summary: (script) => enqueue(session.cues.summary, script),
  };
}

function describe(incoming: Incoming): SimulatedRequest {
  const { json = {}, betas, headers } = incoming;
  const kind = json.compaction ? "summary" : "reply";
  return {
    kind: incoming.route === MESSAGES_ROUTE ? kind : "other",
    body: json as unknown as SimulatedRequest["body"],
    betas,
    headers,
    status: 0,
    state: "open",
  };
}
