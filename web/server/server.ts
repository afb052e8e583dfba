// The site, the rooms, the boards and the health check, on one port.
import { once } from "node:events";
import { createServer, type Server as HttpServer, type RequestListener } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { Api, type ApiOptions } from "./boards/api.ts";
import { defaultLimits } from "./limits.ts";
import { type RoomOptions, Rooms } from "./rooms.ts";
import { pathOf } from "./site.ts";

export interface ServerOptions extends RoomOptions, ApiOptions {
  /** 0 takes any that is free. */
  port?: number;
  host?: string;
}

export interface Server {
  url: string;
  rooms: Rooms;
  /** Tells the pages to come back, lets downloads finish, and then closes. */
  stop(): Promise<void>;
  /** Cuts every connection at once. */
  close(): void;
}

/** Resolves to its address. */
export async function listen(http: HttpServer, port: number, host: string): Promise<string> {
  await once(http.listen(port, host), "listening");
  const { address, port: taken } = http.address() as AddressInfo;
  return `http://${isIPv6(address) ? `[${address}]` : address}:${taken}`;
}

export async function startServer(pages: RequestListener, options: ServerOptions = {}): Promise<Server> {
  const http = createServer({ headersTimeout: 10_000, requestTimeout: 20_000 }, (request, response) => {
    // Otherwise a connection that is kept alive would hold up a stop.
    response.on("finish", () => http.listening || request.socket.end());
    if (api.serve(request, response)) return;
    if (pathOf(request) !== "/healthz") return pages(request, response);
    response.writeHead(http.listening ? 200 : 503, {
      "Content-Type": "text/plain",
      "Cache-Control": "no-store",
    });
    response.end(http.listening ? "ok\n" : "stopping\n");
  });
  // Past its own limit the server still has to say why it refuses. Past this one it cannot afford to.
  http.maxConnections = 2 * defaultLimits.connections;
  const url = await listen(http, options.port ?? 0, options.host ?? "127.0.0.1");
  const rooms = new Rooms(options);
  const api = new Api(options);
  http.on("upgrade", (request, stream, head) => rooms.upgrade(request, stream, head));
  // Such as running out of files to accept with, which must not end the matches under way.
  http.on("error", (error) => options.monitor?.failed(error));

  function close(): void {
    rooms.close();
    http.close();
    http.closeAllConnections();
  }

  async function stop(): Promise<void> {
    const deadline = setTimeout(close, (options.limits?.stopSeconds ?? defaultLimits.stopSeconds) * 1000);
    await Promise.all([rooms.dismiss(), new Promise((resolve) => http.close(resolve))]);
    clearTimeout(deadline);
    rooms.close();
  }

  return { url, rooms, stop, close };
}
