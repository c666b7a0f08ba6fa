import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { createRequest, sendResponse } from "@remix-run/node-fetch-server";
import type { Simulator } from "./types.ts";

const HOST = "127.0.0.1";

export interface ServeOptions {
  /** Default: 0, which takes any free port. */
  port?: number;
}

export interface SimulatorServer {
  /** The `baseURL` to give the SDK. */
  url: string;
  /** Stops listening and aborts the requests that are still open. */
  close: () => Promise<void>;
}

/** Serves a simulator over HTTP on the loopback interface. */
export async function serveSimulator(
  simulator: Simulator,
  { port = 0 }: ServeOptions = {},
): Promise<SimulatorServer> {
  const server = createServer((req, res) => {
    // A rejected `fetch` or a failed body is a broken connection, after what was written so far.
    relay(simulator, req, res).catch(() => res.socket?.destroySoon());
  });
  await once(server.listen(port, HOST), "listening");
  return {
    url: `http://${HOST}:${(server.address() as AddressInfo).port}`,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}

async function relay(
  simulator: Simulator,
  req: IncomingMessage,
  res: ServerResponse,
): Promise<void> {
  res.setHeader("access-control-allow-origin", "*");
  res.setHeader("access-control-expose-headers", "*");
  if (req.method === "OPTIONS") {
    const asked = req.headers["access-control-request-headers"] ?? "*";
    res.writeHead(204, { "access-control-allow-headers": asked }).end();
    return;
  }
  // A `Request`'s own signal stops firing once Node has collected the `Request`.
  const aborter = new AbortController();
  res.on("close", () => aborter.abort());
  const response = await simulator.fetch(createRequest(req, res), { signal: aborter.signal });
  await sendResponse(res, response);
}
