// Whom a connection counts against, and how it reached the server.
import type { IncomingMessage } from "node:http";
import { BlockList, isIP, isIPv6, SocketAddress } from "node:net";

const nearby = new BlockList();
nearby.addSubnet("127.0.0.0", 8);
nearby.addSubnet("10.0.0.0", 8);
nearby.addSubnet("172.16.0.0", 12);
nearby.addSubnet("192.168.0.0", 16);
nearby.addAddress("::1", "ipv6");
nearby.addSubnet("fc00::", 7, "ipv6");

/** Only a proxy on this machine or a private network is believed. */
function proxySays({ socket, headers }: IncomingMessage, header: string): string[] {
  const address = socket.remoteAddress ?? "";
  const said = headers[header];
  return said && nearby.check(address, isIPv6(address) ? "ipv6" : "ipv4") ? String(said).split(",") : [];
}

/** The site's address as the client knows it, with a slash at its end. */
export function rootOf(request: IncomingMessage): string {
  const scheme = proxySays(request, "x-forwarded-proto")[0]?.trim() === "https" ? "https" : "http";
  const [prefix = ""] = /^(\/[\w.~-]+)*/.exec(proxySays(request, "x-forwarded-prefix")[0] ?? "") ?? [];
  const site = URL.parse(`${scheme}://${request.headers.host ?? ""}`);
  return `${site?.origin ?? `http://localhost:${request.socket.localPort}`}${prefix}/`;
}

function addressOf(request: IncomingMessage): string {
  const last = proxySays(request, "x-forwarded-for").at(-1) ?? "";
  // Some proxies add the client's port, which is another for each connection.
  const forwarded = last.trim().replace(/^(?:\[(.*)\]|([\d.]+))(?::\d+)?$/, "$1$2");
  return isIP(forwarded) ? forwarded : (request.socket.remoteAddress ?? "");
}

/** An IPv4 address, or the /64 of an IPv6 one: a home has at least that many, and a machine may use any of them. */
export function networkOf(request: IncomingMessage): string {
  const given = addressOf(request);
  if (!isIPv6(given)) return given;
  const { address } = new SocketAddress({ address: given.replace(/%.*/, ""), family: "ipv6" });
  // A server that listens on "::" sees every IPv4 address inside one /64.
  if (address.includes(".")) return address.slice(address.lastIndexOf(":") + 1);
  const [head = [], tail = []] = address.split("::").map((half) => half.split(":").filter(Boolean));
  return [...head, ...Array(8 - head.length - tail.length).fill("0"), ...tail].slice(0, 4).join(":");
}
