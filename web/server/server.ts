// The site and the rooms, on one port.
import { createServer, type RequestListener } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { defaultLimits } from "./limits.ts";
import { type RoomOptions, Rooms } from "./rooms.ts";

export interface ServerOptions extends RoomOptions {
  /** 0 takes any that is free. */
  port?: number;
  host?: string;
}

export interface Server {
  url: string;
  rooms: Rooms;
  close(): void;
}

export async function startServer(pages: RequestListener, options: ServerOptions = {}): Promise<Server> {
  const http = createServer({ headersTimeout: 10_000, requestTimeout: 20_000 }, pages);
  // Past its own limit the server still has to say why it refuses. Past this one it cannot afford to.
  http.maxConnections = 2 * defaultLimits.connections;
  await new Promise<void>((resolve, reject) =>
    http.on("error", reject).listen(options.port ?? 0, options.host ?? "127.0.0.1", resolve),
  );
  const rooms = new Rooms(options);
  http.on("upgrade", (request, stream, head) => rooms.upgrade(request, stream, head));

  const { address, port } = http.address() as AddressInfo;
  return {
    url: `http://${isIPv6(address) ? `[${address}]` : address}:${port}`,
    rooms,
    close() {
      rooms.close();
      http.close();
      http.closeAllConnections();
    },
  };
}
