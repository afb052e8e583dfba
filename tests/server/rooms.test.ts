// What a room does for clients that behave.
import assert from "node:assert/strict";
import { test } from "node:test";
import { codeOf, enter, openServer, refusal } from "./guest.ts";

const code = codeOf(1);
const names = (room) => room.members.map(({ profile, connected }) => (connected ? profile : `(${profile})`));
const latest = async (guest) => (await guest.drain()).findLast((message) => message.type === "room");

async function threeFriends(t, options) {
  const server = await openServer(t, options);
  const ann = await enter(server, code, "host", "Ann");
  const bo = await enter(server, code, "join", "Bo");
  const cy = await enter(server, code, "join", "Cy");
  return { server, ann, bo, cy };
}

test("members see each other, the host's plan, and the operator's ICE servers", async (t) => {
  const ice = [{ urls: "stun:127.0.0.1" }];
  const { ann, bo, cy } = await threeFriends(t, { ice });
  assert.deepEqual(cy.welcome.ice, ice);
  ann.say({ type: "plan", plan: { mode: "duel" } });
  await ann.drain();
  bo.say({ type: "plan", plan: { mode: "mine" } });
  bo.say({ type: "profile", profile: "<b>Bo</b>" });
  await bo.drain();
  const room = await latest(cy);
  assert.deepEqual(names(room), ["Ann", "<b>Bo</b>", "Cy"]);
  assert.deepEqual(room.plan, { mode: "duel" });
});

test("packets and signals reach the one addressed, name their true sender, and stay in the room", async (t) => {
  const { server, ann, bo, cy } = await threeFriends(t);
  const stranger = await enter(server, codeOf(2), "host", "Ann");
  for (const guest of [ann, bo, cy, stranger]) await guest.drain();

  cy.post([0, "for Ann"], [1, "for Bo"], [0, "again"], [7, "for nobody"]);
  cy.say({ type: "signal", to: bo.id, from: ann.id, signal: "offer" });
  cy.say({ type: "signal", to: stranger.id, signal: "psst" });
  stranger.say({ type: "remove", id: bo.id });
  assert.deepEqual(await cy.drain(), []);
  assert.deepEqual(await stranger.drain(), []);
  assert.deepEqual((await ann.next("batch")).parcels, [
    [2, "for Ann"],
    [2, "again"],
  ]);
  assert.deepEqual(
    new Set(await bo.drain()),
    new Set([
      { type: "batch", parcels: [[2, "for Bo"]] },
      { type: "signal", from: cy.id, signal: "offer" },
    ]),
  );
});

test("of two who replace a note at once, one wins, and the room keeps the last four", async (t) => {
  const { ann, bo, cy } = await threeFriends(t);
  bo.say({ type: "note", key: 7, was: "", note: "Bo's" });
  await bo.drain();
  ann.say({ type: "note", key: 7, was: "", note: "Ann's" });
  await ann.drain();
  assert.deepEqual((await latest(cy)).notes, { 7: "Bo's" });
  for (const key of [1, 2, 3]) ann.say({ type: "note", key, was: "", note: "old" });
  ann.say({ type: "note", key: 7, was: "Bo's", note: "next" });
  ann.say({ type: "note", key: 4, was: "", note: "new" });
  assert.deepEqual((await latest(ann)).notes, { 2: "old", 3: "old", 4: "new", 7: "next" });
});

test("each way of not getting in has its own name", async (t) => {
  const { server } = await threeFriends(t);
  assert.equal(await refusal(server, codeOf(2), "join", "Di"), "unknown");
  assert.equal(await refusal(server, "12", "host", "Di"), "unknown");
  assert.equal(await refusal(server, code, "host", "Di"), "taken");
  assert.equal(await refusal(server, code, "join", "Di", { build: "other" }), "build");
  assert.equal(await refusal(server, code, "join", "Di", { rules: 1 }), "build");
  assert.equal(await refusal(server, code, "join", "Di", { protocol: 0, token: 5 }), "protocol");
  assert.equal(await refusal(server, code, "join", "Di", { protocol: 2, token: 5 }), "old-server");
  for (const name of ["4", "5", "6", "7", "8"])
    assert.equal(await refusal(server, code, "join", name), "let in");
  assert.equal(await refusal(server, code, "join", "9"), "full");
});

test("only the host removes, and the one removed stays out", async (t) => {
  const { server, ann, bo, cy } = await threeFriends(t);
  bo.say({ type: "remove", id: ann.id });
  await bo.drain();
  ann.say({ type: "remove", id: cy.id });
  assert.equal(await cy.closed, "removed");
  assert.equal((await bo.next("left")).id, cy.id);
  assert.deepEqual(names(await latest(bo)), ["Ann", "Bo"]);
  assert.equal(await refusal(server, code, "join", "Cy"), "removed");
});

test("a broken connection keeps its place for a time, and the next member stands in as host", async (t) => {
  const { server, ann, bo, cy } = await threeFriends(t, { limits: { silentSeconds: 1e6 } });
  ann.socket.terminate();
  await bo.next("room", (room) => names(room)[0] === "(Ann)");
  bo.say({ type: "plan", plan: "Bo's" });
  await bo.drain();

  const back = await enter(server, code, "join", "Ann");
  assert.equal(back.id, ann.id);
  const room = await latest(back);
  assert.deepEqual([names(room), room.plan], [["Ann", "Bo", "Cy"], "Bo's"]);

  await enter(server, code, "join", "Ann");
  assert.equal(await back.closed, "replaced");

  cy.socket.terminate();
  await bo.next("room", (now) => names(now)[2] === "(Cy)");
  server.pass(121);
  assert.deepEqual(names(await latest(bo)), ["Ann", "Bo"]);
});

test("after a restart the members make the room again, with the same ids, host and plan", async (t) => {
  const { ann, bo, cy } = await threeFriends(t);
  const former = { ids: [ann.id, bo.id, cy.id], plan: "under way" };
  const restarted = await openServer(t);
  const again = await enter(restarted, code, "resume", "Cy", { former });
  await enter(restarted, code, "join", "Di");
  await enter(restarted, code, "resume", "Ann", { former: { ids: [], plan: "stale" } });
  const room = await latest(again);
  assert.equal(again.id, cy.id);
  assert.deepEqual([names(room), room.plan], [["Ann", "Cy", "Di"], "under way"]);
});
