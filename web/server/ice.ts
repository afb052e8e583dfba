// The STUN and TURN servers that pages are told of, and their short-lived credentials.
import { createHmac, randomBytes } from "node:crypto";
import { isIPv6 } from "node:net";
import type { IceServer } from "../src/online/protocol.ts";
import type { Client } from "./client.ts";

export interface IceOptions {
  ice?: IceServer[];
  /** Shared with each TURN server that has no password of its own. */
  turnSecret?: string;
}

export const needsSecret = ({ urls, credential }: IceServer): boolean =>
  urls.startsWith("turn") && !credential;

const uri = /^(stuns?|turns?):(?:([^:@]+):(.+)@)?(\[.*\]|[^:?]*)(?::(\d*))?(?:\?(.*))?$/i;

/**
 * Reads a URI by RFC 7064 or 7065, and writes it in the one spelling that every browser takes. One that a browser
 * refuses would cost its page every direct channel. `USER:PASSWORD@` is this server's addition.
 */
export function readIceServer(text: string): IceServer {
  const fault = (cause: string) => new Error(`${cause}, not "${text.replace(/:.*@/s, ":…@")}".`);
  const [, name, username, credential, host = "", port, query] = uri.exec(text) ?? [];
  const scheme = name?.toLowerCase();
  const isHost = host.startsWith("[")
    ? !host.includes("%") && isIPv6(host.slice(1, -1))
    : /^[\w.~-]+$/.test(host);
  if (!scheme || !isHost) throw fault("stun:HOST[:PORT] or turn:HOST[:PORT][?transport=udp|tcp]");
  if (port && (Number(port) < 1 || Number(port) > 65_535)) throw fault("a port from 1 to 65535");
  if (scheme.startsWith("stun") && query !== undefined)
    throw fault("a STUN address with nothing after its port");
  if (scheme.startsWith("stun") && username) throw fault("a STUN address with no user or password");
  if (query !== undefined && !/^transport=(udp|tcp)$/i.test(query))
    throw fault("?transport=udp or ?transport=tcp, which are all that browsers know");
  const urls = `${scheme}:${host}${port ? `:${Number(port)}` : ""}${query ? `?${query}` : ""}`.toLowerCase();
  return username ? { urls, username, credential } : { urls };
}

export class Ice {
  readonly #servers: IceServer[];
  readonly #secret: string | undefined;
  readonly #lifeSeconds: number;
  readonly #grantedAt = new Map<Client, number>();

  constructor({ ice = [], turnSecret }: IceOptions, lifeSeconds: number) {
    this.#servers = ice;
    this.#secret = turnSecret;
    this.#lifeSeconds = lifeSeconds;
  }

  /** The credentials are those of coturn's `use-auth-secret`. Their name is random, so it ties nobody to a room. */
  grant(client: Client, now: number): IceServer[] {
    if (!this.#secret) return this.#servers;
    this.#grantedAt.set(client, now);
    const username = `${Math.floor(Date.now() / 1000) + this.#lifeSeconds}:${randomBytes(6).toString("hex")}`;
    const credential = createHmac("sha1", this.#secret).update(username).digest("base64");
    return this.#servers.map((server) =>
      needsSecret(server) ? { ...server, username, credential } : server,
    );
  }

  /** One who has waited for hours may still need to open a channel. */
  renew(now: number): void {
    for (const [client, at] of this.#grantedAt)
      if (now - at > this.#lifeSeconds / 2) client.send({ type: "ice", ice: this.grant(client, now) });
  }

  forget(client: Client): void {
    this.#grantedAt.delete(client);
  }
}
