// Share links, as they arrive after a chat program or a mail client has had them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { makeLink, maxLinkLength, readLink } from "../../web/src/saves/link.ts";
import "./english.ts";
import { Random } from "./fixtures.ts";

const page = "https://example.com/games/";

const handlings: Record<string, (link: string) => string> = {
  untouched: (link) => link,
  "spaces and line breaks around": (link) => ` \r\n${link}\n `,
  "in a sentence": (link) => `Beat this: ${link}. Zero chance, 100% sure!`,
  "in brackets": (link) => `(<${link}>),`,
  "in Markdown": (link) => `**_[run](${link})_**`,
  "percent-encoded": encodeURIComponent,
  "percent-encoded twice": (link) => encodeURIComponent(encodeURIComponent(link)),
  "encoded space and quote after": (link) => `${link}%20%E2%80%9D`,
  "wrapped and quoted by mail": (link) => link.replace(/.{72}/g, "$&\r\n> "),
  "invisible break points": (link) => link.replace(/.{30}/g, "$&\u200b"),
  "tracking added": (link) => `${link.replace("#", "?utm_source=chat#")}?fbclid=Ab_1`,
};

test("any replay survives any handling", () => {
  const random = new Random(1);
  for (let round = 0; round < 200; round++) {
    const replay = random.bytes(1 + random.below(400));
    const link = makeLink(page, replay);
    assert.match(link, /^https:\/\/example\.com\/games\/#shardwake=[A-Za-z0-9]+$/);
    for (const [how, handle] of Object.entries(handlings))
      assert.deepEqual(readLink(handle(link)), replay, how);
  }
});

test("a link cut off at any point is called cut short", () => {
  const link = makeLink(page, new Random(2).bytes(300));
  for (let length = link.indexOf("=1v") + 2; length < link.length; length++) {
    for (const end of ["", "…", "..."]) {
      assert.throws(() => readLink(link.slice(0, length) + end), { kind: "cut-short" }, `at ${length}`);
    }
  }
});

test("each other kind of bad link is named", () => {
  const link = makeLink(page, new Random(3).bytes(30));
  assert.throws(() => readLink("#shardwake="), { kind: "empty" });
  assert.throws(() => readLink(link.replace("=1v", "=2v")), { kind: "newer" });
  for (const damage of ["=1vZq", "=1v*", "=1v_", "=", "=0v"]) {
    assert.throws(() => readLink(link.replace("=1v", damage)), { kind: "altered" }, damage);
  }
  assert.throws(() => readLink(makeLink(page, new Uint8Array(maxLinkLength))), { kind: "too-large" });
});

test("a page's own fragments are not taken for links", () => {
  for (const text of ["", page, "#shardwake", "https://example.com/?shardwake=1vAAAAZe", "100%"]) {
    assert.equal(readLink(text), undefined);
  }
});
