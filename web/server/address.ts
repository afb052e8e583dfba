// Whom a connection counts against.
import type { IncomingMessage } from "node:http";
import { BlockList, isIP, isIPv6, SocketAddress } from "node:net";

const nearby = new BlockList();
nearby.addSubnet("127.0.0.0", 8);
nearby.addSubnet("10.0.0.0", 8);
nearby.addSubnet("172.16.0.0", 12);
nearby.addSubnet("192.168.0.0", 16);
nearby.addAddress("::1", "ipv6");
nearby.addSubnet("fc00::", 7, "ipv6");

/** A proxy on this machine or a private network is believed about whom it speaks for. */
function addressOf({ socket, headers }: IncomingMessage): string {
  const address = socket.remoteAddress ?? "";
  const last = String(headers["x-forwarded-for"]).split(",").at(-1) ?? "";
  // Some proxies add the client's port, which is another for each connection.
  const forwarded = last.trim().replace(/^(?:\[(.*)\]|([\d.]+))(?::\d+)?$/, "$1$2");
  return isIP(forwarded) && nearby.check(address, isIPv6(address) ? "ipv6" : "ipv4") ? forwarded : address;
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
