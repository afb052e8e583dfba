// The shipped configuration of nginx, in front of several servers.
import assert from "node:assert/strict";
import { once } from "node:events";
import { get, request } from "node:https";
import { json } from "node:stream/consumers";
import { test } from "node:test";
import { perAddress } from "../../web/server/limits.ts";
import { codeOf, enter, Guest, openServer } from "./guest.ts";
import { startNginx } from "./nginx.ts";
import { keyOf, openBoards, temporaryFolder } from "./poster.ts";
import { released } from "./replays.ts";

async function cluster(t) {
  const options = { limits: perAddress(10_000) };
  const servers = [await openServer(t, options), await openServer(t, options), await openServer(t, options)];
  const front = await startNginx(servers.slice(0, 2));
  t.after(front.stop);
  const come = (room, intent, name, hello) =>
    enter(front, codeOf(room), intent, name, { socket: front.socket, ...hello });
  return { servers, front, come };
}

const each = (count, make) => Promise.all(Array.from({ length: count }, (_, number) => make(number)));

test("rooms spread over the servers, and hold more players than Debian's defaults would", async (t) => {
  const { servers, come } = await cluster(t);
  for (let first = 0; first < 400; first += 50)
    await each(50, async (number) => {
      const room = first + number;
      const host = await come(room, "host", "Ann");
      const friend = await come(room, "join", "Bo");
      friend.post([0, `room ${room}`]);
      assert.deepEqual((await host.next("batch")).parcels, [[1, `room ${room}`]]);
    });
  const [one, two] = servers.map(({ rooms }) => rooms.size);
  assert.deepEqual([one.rooms + two.rooms, one.connections + two.connections], [400, 800]);
  assert.ok(Math.min(one.rooms, two.rooms) > 100, `the servers hold ${one.rooms} and ${two.rooms} rooms`);
});

test("every room survives a server's being added, and another's being taken away", {
  timeout: 120_000,
}, async (t) => {
  const { servers, front, come } = await cluster(t);
  let hosts = await each(60, (room) => come(room, "host", "Ann"));
  for (const [round, upstreams] of [servers, servers.slice(0, 2), servers.slice(1)].entries()) {
    const plan = `plan ${round}`;
    for (const host of hosts) host.say({ type: "plan", plan });
    const seen = await each(60, (room) => hosts[room].next("room", (now) => now.plan === plan));
    front.reload(upstreams);
    await Promise.all(hosts.map((host) => host.closed));
    hosts = await each(60, async (room) => {
      // The friend with the link is the quicker, which is the harder case.
      const friend = await come(room, "join", `Friend ${round}`, { invited: true });
      const former = { ids: [hosts[room].id], plan, revision: seen[room].revision };
      const host = await come(room, "resume", "Ann", { former });
      const now = await friend.next("room", ({ members }) =>
        members.some(({ id, connected }) => id === host.id && connected),
      );
      assert.deepEqual([now.plan, now.members[0].id], [plan, host.id]);
      return host;
    });
    for (const { rooms } of upstreams) assert.ok(rooms.size.rooms > 0);
  }
});

test("no log of nginx holds a room's code, though it says which server failed", async (t) => {
  const { servers, front, come } = await cluster(t);
  const code = 918_273_645_546;
  const host = await come(code, "host", "Ann");
  for (const server of servers) server.close();
  await host.closed;
  await assert.rejects(new Guest(front.url, code, front.socket).opened, /502/);
  // A messenger may escape the # of a link, and a request may be refused before any location is chosen.
  for (const [path, headers] of [[`/%23room=${code}`], [`/rooms/${code}`, { Cookie: "x".repeat(20_000) }]])
    (await once(get(front.url + path, { ...front.socket, headers }), "response"))[0].resume();
  const logs = await front.stop();
  assert.ok(!logs.includes(code), logs);
  assert.match(logs, /"status":502,"upstream":"127\.0\.0\.1:\d+"/);
});

test("a post keeps its site, scheme and address, and one too large gets the server's own refusal", async (t) => {
  const limits = { postsPerAddressPerMinute: 1 };
  const front = await startNginx([await openBoards(t, { file: `${temporaryFolder(t)}/boards` }, { limits })]);
  t.after(front.stop);
  async function post(body, claimed) {
    const headers = {
      Authorization: `Bearer ${keyOf("Ann")}`,
      Origin: front.url,
      "X-Forwarded-For": claimed,
    };
    const sent = request(`${front.url}/api/runs`, { method: "POST", ca: front.socket.ca, headers }).end(body);
    return json((await once(sent, "response"))[0]);
  }
  assert.equal((await post(Buffer.alloc(4 << 20), "192.0.2.1")).error, "too-large");
  const { id, link } = await post(released("classic"), "192.0.2.2");
  assert.equal(link, `${front.url}/r/${id}`);
  assert.equal((await post(released("dodge"), "192.0.2.3")).error, "rate");
});
