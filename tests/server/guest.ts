// A client of the room server, as small as a test needs.
import { on, once } from "node:events";
import { WebSocket } from "ws";
import { startServer } from "../../web/server/server.ts";
import { latestRules } from "../../web/src/engine/bridge.ts";
import { packBatch, protocolVersion, unpackBatch } from "../../web/src/online/protocol.ts";

export const codeOf = (number) => String(number).padStart(12, "0");

/** A server whose clock moves only by `pass(seconds)`. */
export async function openServer(t, options = {}) {
  let now = 0;
  const server = await startServer((_request, response) => response.end(), { clock: () => now, ...options });
  t.after(server.close);
  const pass = (seconds) => {
    now += seconds;
    server.rooms.sweep();
  };
  return { ...server, pass };
}

export class Guest {
  #messages;

  constructor(url, code, options) {
    this.socket = new WebSocket(`${url.replace("http", "ws")}/rooms/${code}`, options);
    this.#messages = on(this.socket, "message", { close: ["close"] });
    this.opened = once(this.socket, "open");
    /** The server's refusal, or else the code that the socket closed with. */
    this.closed = new Promise((resolve) =>
      this.socket.on("close", (status, reason) => resolve(String(reason) || status)),
    );
  }

  say(message) {
    this.socket.send(JSON.stringify(message));
  }

  post(...parcels) {
    this.socket.send(packBatch(parcels.map(([slot, text]) => [slot, Buffer.from(text)])));
  }

  /** The next message of that type for which `holds`, or null if the socket closes first. */
  async next(type, holds = () => true) {
    for (;;) {
      const { value, done } = await this.#messages.next();
      if (done) return null;
      const [data, binary] = value;
      const message = binary
        ? { type: "batch", parcels: unpackBatch(data).map(([slot, packet]) => [slot, String(packet)]) }
        : JSON.parse(data);
      if ((message.type === type || type === "any") && holds(message)) return message;
    }
  }

  /** Waits until the server has dealt with all sent so far, and returns what came in the meantime. */
  async drain() {
    const before = [];
    // Packets go out at the end of the server's turn, so it takes a second round to be sure of them.
    for (let round = 0; round < 2; round++) {
      this.say({ type: "ping" });
      await this.next("any", (message) => message.type === "pong" || !before.push(message));
    }
    return before;
  }
}

/** Resolves once it is in, with an `id`, or has been refused. `name` also makes its token. */
export async function enter(server, code, intent, name, { socket, ...hello } = {}) {
  const guest = new Guest(server.url, code, socket);
  await guest.opened;
  const token = name.padEnd(16, ".");
  guest.say({
    type: "hello",
    protocol: protocolVersion,
    intent,
    token,
    build: "b",
    rules: latestRules,
    profile: name,
    ...hello,
  });
  guest.welcome = await guest.next("welcome");
  guest.id = guest.welcome?.id;
  return guest;
}

export const refusal = async (...request) => {
  const guest = await enter(...request);
  return guest.id ? "let in" : guest.closed;
};
