// How long a room can be entered, and by which build.
import assert from "node:assert/strict";
import { test } from "node:test";
import { codeOf, enter, openServer, refusal } from "./guest.ts";

const code = codeOf(1);
const day = 86_400;
const byLink = { invited: true };
const latest = async (guest) => (await guest.drain()).findLast((message) => message.type === "room");
const names = (room) => room.members.filter(({ connected }) => connected).map(({ profile }) => profile);

/** With `word`, it leaves for good. Without, it goes as a page that reloads does. */
async function go(server, guest, word = true) {
  const { connections } = server.rooms.size;
  if (word) guest.say({ type: "leave" });
  else guest.socket.terminate();
  await guest.closed;
  while (server.rooms.size.connections >= connections) await new Promise(setImmediate);
}

async function turnedAway(server, ...request) {
  const { connections } = server.rooms.size;
  const reason = await refusal(server, code, ...request);
  while (reason !== "let in" && server.rooms.size.connections > connections) await new Promise(setImmediate);
  return reason;
}

test("an empty room keeps its plan and notes for a day from its last visit, and then has expired", async (t) => {
  const server = await openServer(t);
  const ann = await enter(server, code, "host", "Ann");
  ann.say({ type: "plan", plan: "Duel" });
  ann.say({ type: "note", key: 1, was: "", note: "won" });
  await go(server, ann);
  for (const name of ["Bo", "Cy"]) {
    server.pass(day - 1);
    const guest = await enter(server, code, "join", name);
    const room = await latest(guest);
    assert.deepEqual([names(room), room.plan, room.notes], [[name], "Duel", { 1: "won" }]);
    await go(server, guest);
  }
  server.pass(day + 1);
  assert.equal(await refusal(server, code, "join", "Bo"), "expired");
  assert.equal(await refusal(server, code, "join", "Bo", byLink), "expired");
  // It may have been on another server all that time.
  assert.equal(await refusal(server, code, "resume", "Bo"), "let in");
});

test("after a restart a link opens the room, and a typed code then finds it", async (t) => {
  const server = await openServer(t);
  assert.equal(await refusal(server, code, "join", "Cy"), "unknown");
  const bo = await enter(server, code, "join", "Bo", byLink);
  await enter(server, code, "join", "Cy");
  assert.deepEqual(names(await latest(bo)), ["Bo", "Cy"]);
});

test("empty rooms keep nobody out, and one that is forgotten for want of room still opens by its link", async (t) => {
  const server = await openServer(t, { limits: { rooms: 1, emptyRooms: 2 } });
  for (const number of [1, 2, 3]) await go(server, await enter(server, codeOf(number), "host", "Ann"));
  assert.equal(await turnedAway(server, "join", "Bo"), "unknown");
  assert.equal(await refusal(server, code, "join", "Bo", byLink), "let in");
  assert.equal(await refusal(server, codeOf(3), "join", "Cy"), "busy");
  assert.equal(await refusal(server, codeOf(4), "join", "Cy", byLink), "busy");
});

test("members who resume bring back the latest plan, until the host has set one here", async (t) => {
  const server = await openServer(t);
  const di = await enter(server, code, "join", "Di", byLink);
  const resume = (name, plan, revision, ids = []) =>
    enter(server, code, "resume", name, { former: { ids, plan, revision } });
  const bo = await resume("Bo", "older", 4);
  const ann = await resume("Ann", "latest", 5, [bo.id]);
  await resume("Cy", "oldest", 3);
  const room = await latest(di);
  assert.deepEqual([room.plan, names(room)], ["latest", ["Bo", "Di", "Ann", "Cy"]]);
  bo.say({ type: "plan", plan: "the host's" });
  await bo.drain();
  await resume("Eve", "forged", 99);
  assert.equal((await latest(ann)).plan, "the host's");
});

test("a room hears of another build at its door, and moves on to it once its members have", async (t) => {
  const server = await openServer(t, { limits: { silentSeconds: 1e6 } });
  const deployed = { build: "new" };
  const ann = await enter(server, code, "host", "Ann");
  const bo = await enter(server, code, "join", "Bo");
  assert.equal(await turnedAway(server, "join", "Cy", deployed), "build");
  assert.equal((await latest(bo)).atDoor, "other");
  server.pass(16);
  assert.equal((await latest(bo)).atDoor, undefined);

  await go(server, ann, false);
  assert.equal(await turnedAway(server, "join", "Ann", deployed), "build");
  assert.equal(await turnedAway(server, "join", "Cy", deployed), "build");
  assert.equal((await latest(bo)).atDoor, "newer");
  await go(server, bo, false);

  const cy = await enter(server, code, "join", "Cy", deployed);
  await enter(server, code, "join", "Ann", deployed);
  const room = await latest(cy);
  assert.deepEqual([names(room), room.atDoor], [["Ann", "Cy"], undefined]);
  assert.equal(await turnedAway(server, "join", "Bo"), "build");
  assert.equal((await latest(cy)).atDoor, "other");
});

test("a match outlasts a deployment, even if a page of the new build is the first at the new server", async (t) => {
  const server = await openServer(t);
  const cy = await enter(server, code, "join", "Cy", { ...byLink, build: "new" });
  const former = { ids: [], plan: "under way", revision: 2 };
  assert.equal(await refusal(server, code, "resume", "Di", { former }), "build");
  const ann = await enter(server, code, "resume", "Ann", { former: { ...former, flying: true } });
  assert.equal(await cy.closed, "build");
  const room = await latest(ann);
  assert.deepEqual([names(room), room.plan], [["Ann"], "under way"]);
  assert.equal(
    await refusal(server, code, "resume", "Eve", { build: "new", former: { ...former, flying: true } }),
    "build",
  );
});
