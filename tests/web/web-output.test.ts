// web_output.js against a stand-in for iOS's AudioContext, which a call or a locked screen interrupts.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { setImmediate as settled } from "node:timers/promises";
import { runInNewContext } from "node:vm";

/** Nothing that is asked of it during an interruption is ever answered, nor anything that was under way. */
class Phone {
  state = "suspended";
  needsGesture = false;
  requests = 0;

  become(state) {
    this.state = state;
    this.onstatechange?.();
  }

  async #ask(state) {
    assert.ok(++this.requests < 20, "it keeps asking");
    const refused = this.state === "interrupted" || (state === "running" && this.needsGesture);
    await null;
    if (refused || this.state === "interrupted") await new Promise(() => {});
    this.become(state);
  }

  resume = () => this.#ask("running");
  suspend = () => this.#ask("suspended");
}

function link({ hasBeenActive = true } = {}) {
  const phone = new Phone();
  const node = class {
    connect = (next) => next;
  };
  const page = {
    phone,
    held: undefined,
    navigator: { userActivation: { hasBeenActive } },
    AudioContext: new Proxy(Phone, { construct: () => phone }),
    DynamicsCompressorNode: node,
    GainNode: node,
    WaveShaperNode: node,
    CustomEvent,
    Module: { canvas: { dispatchEvent: ({ detail }) => Object.assign(page, { held: detail }) } },
    addToLibrary(library) {
      for (const [name, value] of Object.entries(library)) page[name.replace("$", "")] = value;
      page.speakers = new Map();
    },
    gesture() {
      phone.needsGesture = false;
      page.speaker_open(1, 0.015);
    },
    standby: (on) => page.speaker_set_standby(1, on),
  };
  runInNewContext(readFileSync("src/engine/audio/web_output.js", "utf8"), page);
  return page;
}

const orders = {
  "pauses after the interruption": ["interrupt", "pause"],
  "pauses just before it": ["pause", "interrupt"],
  "pauses and resumes within it": ["interrupt", "pause", "resume", "gesture", "pause"],
  "never pauses": ["interrupt"],
};
for (const [name, steps] of Object.entries(orders)) {
  for (const ending of ["running", "suspended"]) {
    test(`sound comes back when the game ${name}, and the context is left ${ending}`, async () => {
      const page = link();
      const { phone } = page;
      page.gesture();
      phone.become("running");
      const does = {
        interrupt: () => phone.become("interrupted"),
        pause: () => page.standby(true),
        resume: () => page.standby(false),
        gesture: page.gesture,
      };
      for (const step of steps) does[step]();
      await settled();
      const paused = steps.includes("pause");
      assert.equal(page.held, !paused);

      phone.needsGesture = true;
      phone.become(ending);
      await settled();
      if (paused) assert.equal(phone.state, "suspended");
      page.standby(false);
      await settled();
      assert.equal(page.held, phone.state !== "running");

      page.gesture();
      await settled();
      assert.deepEqual([phone.state, page.held], ["running", false]);
      page.standby(true);
      await settled();
      assert.deepEqual([phone.state, page.held], ["suspended", false]);
    });
  }
}

test("a press that the browser does not count as a gesture says that sound is waiting", () => {
  const page = link({ hasBeenActive: false });
  assert.deepEqual([page.speaker_open(1, 0.015), page.held], [false, true]);
  page.navigator.userActivation.hasBeenActive = true;
  assert.deepEqual([page.speaker_open(1, 0.015), page.held], [true, false]);
});
