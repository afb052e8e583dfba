// The bar under a replay: pause, seek, speed, and the two ways of joining in.

import type { App } from "../app.ts";
import { button, h, setText } from "../dom.ts";
import { opening } from "../load-later.ts";
import type { Screen } from "../menus.ts";
import { icon } from "../parts/icons.ts";
import { action, runBadges, screen, tool } from "../parts/widgets.ts";
import { boardOf } from "../runs.ts";
import { common, replay as words } from "../words/first.ts";

const speeds = [1, 2, 4, 8, 0.25, 0.5];
/** How far one press of left or right seeks. */
const nudgeTicks = 5 * 60;
/** The bar lies over the field, so while the replay plays it goes this long after it was last used. */
const lingerMilliseconds = 2500;

export function replayScreen(app: App): () => Screen {
  const { engine } = app;
  const now = () =>
    engine.playback ?? { tick: 0, length: 0, playing: false, speed: 1, seeking: false, finalScore: 0 };

  function playOrPause(): void {
    const { playing, speed } = now();
    engine.setPlayback(!playing, speed);
  }

  function nextSpeed(): void {
    const { playing, speed } = now();
    engine.setPlayback(playing, speeds[speeds.indexOf(speed) + 1] ?? 1);
  }

  return () => {
    const { length, finalScore } = now();
    const board = boardOf(engine.run);
    const play = tool("pause", common.pause, playOrPause);
    play.dataset.default = "";
    const rate = button("button rate", nextSpeed);
    const time = h("span", "time");
    const bar = h("input", {
      type: "range",
      "aria-label": words.position,
      max: length,
      "data-nudge": nudgeTicks,
    });
    let dragging = false;
    bar.addEventListener("input", () => {
      dragging = true;
      engine.seek(bar.valueAsNumber);
    });
    for (const end of ["change", "pointerup", "pointercancel"]) {
      bar.addEventListener(end, () => {
        dragging = false;
      });
    }

    let hidesAt = 0;
    const wake = () => {
      hidesAt = performance.now() + lingerMilliseconds;
    };

    function onFrame(): void {
      const { tick, playing, speed, seeking } = now();
      const label = playing ? common.pause : common.play;
      if (play.title !== label) {
        play.title = play.ariaLabel = label;
        play.replaceChildren(icon(playing ? "pause" : "play"));
      }
      if (!dragging && !seeking) bar.valueAsNumber = tick;
      const position = words.time(bar.valueAsNumber, length);
      bar.ariaValueText = position;
      rate.ariaLabel = words.speed(speed);
      setText(time, seeking ? words.seeking : position);
      setText(rate, words.rate(speed));
      if (!playing || dragging) wake();
      controls.classList.toggle("resting", performance.now() > hidesAt);
    }

    const share = () => {
      engine.setPlayback(false, now().speed);
      const run = { ...engine.run, board, score: finalScore };
      opening(app, (later) => later.shareScreen(app, engine.exportReplay(), run))();
    };
    const controls = h(
      "div",
      "bar",
      h("div", "row transport", play, bar, time, rate),
      h(
        "div",
        "row joining",
        h("p", "caps", words.summary(board, finalScore)),
        action(words.takeOver, () => engine.takeOver()),
        board !== "duel" && action(words.race, () => app.runs.raceGhost()),
        tool("share", common.share, share),
        tool("close", words.close, app.closeReplay),
      ),
    );
    const element = screen("replay", words.name, h("div", "row badges", ...runBadges(engine.run)), controls);
    // A finger wakes it only as it lifts, or the tap would land on a button that was not there.
    element.addEventListener("pointermove", ({ pointerType }) => pointerType === "mouse" && wake());
    for (const use of ["click", "keydown", "focusin"]) element.addEventListener(use, wake);
    wake();
    onFrame();

    return {
      element,
      back: app.closeReplay,
      onFrame,
      onKey({ code, target }) {
        const toggles = code === "Space" && (target as Element).localName !== "button";
        if (toggles) playOrPause();
        return toggles;
      },
      onNavigate() {
        wake();
        return false;
      },
    };
  };
}
