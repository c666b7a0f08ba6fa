import { ChatError } from "../protocol/errors.ts";
import { MAX_DEPTH } from "../protocol/json.ts";

// Described by shape and adapted here, because the adapter libraries import `node:` modules,
// which would keep the route from loading on edge runtimes.
interface NodeRequest {
  method?: string;
  url?: string;
  originalUrl?: string;
  headers: Record<string, string | string[] | undefined>;
  readableEnded: boolean;
  body?: unknown;
  iterator(options: { destroyOnReturn: boolean }): AsyncIterator<Uint8Array>;
  resume(): unknown;
}

interface NodeResponse {
  destroyed: boolean;
  statusCode: number;
  appendHeader(name: string, value: string): unknown;
  write(chunk: Uint8Array, written: () => void): boolean;
  end(): unknown;
  destroy(): unknown;
  on(event: "close", listener: () => void): unknown;
}

const nodeRequests = new WeakMap<Request, NodeRequest>();

/** Inside `authorize`: the Node request, with whatever middleware put on it. */
// oxlint-disable-next-line typescript/no-unnecessary-type-parameters -- names the framework's type
export function nodeRequestOf<T = NodeRequest>(request: Request): T {
  const found = nodeRequests.get(request);
  if (found) return found as T;
  throw new ChatError("misconfigured", "`nodeRequestOf` needs a route behind `toNodeHandler`.");
}

/** Adapts a chat handler to Express and `node:http`. */
export function toNodeHandler(
  handler: (request: Request) => Promise<Response>,
): (request: NodeRequest, response: NodeResponse) => void {
  async function serve(incoming: NodeRequest, outgoing: NodeResponse): Promise<void> {
    const aborter = new AbortController();
    let wake = (): void => {};
    outgoing.on("close", () => {
      aborter.abort();
      wake();
    });
    if (outgoing.destroyed) return;
    const request = toRequest(incoming, aborter.signal);
    const response = request ? await handler(request) : unreadable();
    // Discards the rest of a refused upload, so that the browser gets to read the refusal.
    incoming.resume();
    outgoing.statusCode = response.status;
    for (const [name, value] of response.headers) outgoing.appendHeader(name, value);
    const write = (chunk: Uint8Array): Promise<void> =>
      new Promise((resolve) => {
        wake = resolve;
        if (outgoing.write(chunk, resolve)) resolve();
      });
    // The body is cancelled from here, since a `Request`'s signal is silent once Node collects it.
    await response.body?.pipeTo(new WritableStream({ write }), { signal: aborter.signal });
    outgoing.end();
  }
  return (incoming, outgoing) => void serve(incoming, outgoing).catch(() => outgoing.destroy());
}

function toRequest(incoming: NodeRequest, signal: AbortSignal): Request | undefined {
  try {
    const headers = Object.entries(incoming.headers)
      .filter(([name]) => !name.startsWith(":"))
      .map(([name, value]): [string, string] => [name, [value].flat().join(", ")]);
    const host = String(incoming.headers.host ?? "localhost");
    const { method = "GET" } = incoming;
    const body = method === "POST" ? bodyOf(incoming) : undefined;
    const init = { method, headers, body, signal, duplex: "half" };
    const request = new Request(`http://${host}${incoming.originalUrl ?? incoming.url}`, init);
    nodeRequests.set(request, incoming);
    return request;
  } catch {
    return undefined;
  }
}

function unreadable(): Response {
  const message = `The request has an invalid address, or JSON over ${MAX_DEPTH} levels deep.`;
  return Response.json({ error: new ChatError("bad-request", message) }, { status: 400 });
}

function bodyOf(incoming: NodeRequest): BodyInit {
  const { body, readableEnded } = incoming;
  // A body parser has been here before us.
  if (readableEnded) {
    const isRaw = typeof body === "string" || body instanceof Uint8Array;
    return isRaw ? (body as BodyInit) : JSON.stringify(body);
  }
  const chunks = incoming.iterator({ destroyOnReturn: false });
  const source: UnderlyingDefaultSource<Uint8Array> = {
    async pull(controller) {
      const next = await chunks.next();
      if (next.done) controller.close();
      else controller.enqueue(next.value);
    },
    cancel: () => void chunks.return?.(),
  };
  return new ReadableStream(source, { highWaterMark: 0 });
}
