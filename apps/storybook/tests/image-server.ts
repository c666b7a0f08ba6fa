import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";

const PIXEL = Buffer.from("R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw==", "base64");

const servers = new Map<string, { server: Server; paths: string[] }>();

/** Run in Node on behalf of a test in the browser: a loopback host that notes what it is asked. */
export const imageServerCommands = {
  async startImageServer(): Promise<string> {
    const paths: string[] = [];
    const server = createServer((request, response) => {
      paths.push(request.url ?? "");
      response.writeHead(200, { "content-type": "image/gif" }).end(PIXEL);
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
    servers.set(origin, { server: server.unref(), paths });
    return origin;
  },

  stopImageServer(_context: unknown, origin: string): string[] {
    const { server, paths } = servers.get(origin)!;
    server.close().closeAllConnections();
    return paths;
  },
};

declare module "vitest/browser" {
  interface BrowserCommands {
    startImageServer: () => Promise<string>;
    stopImageServer: (origin: string) => Promise<string[]>;
  }
}
