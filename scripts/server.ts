// A plain file server on loopback, for the tests. It has no rooms, like any static host.
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import sirv from "sirv";

export { pathOf } from "../web/server/site.ts";

export type Handler = (request: IncomingMessage, response: ServerResponse) => void;

export async function sendFile(folder: string, path: string, response: ServerResponse): Promise<void> {
  const request = { url: `/${path}`.replace("//", "/"), headers: {} } as IncomingMessage;
  sirv(folder, { dev: true, etag: true })(request, response);
}

/** Port 0 takes any free port. */
export async function listen(handler: Handler, port = 0): Promise<{ url: string; close(): void }> {
  const server = createServer(handler);
  await new Promise<void>((resolve, reject) =>
    server.once("error", reject).listen(port, "127.0.0.1", resolve),
  );
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
