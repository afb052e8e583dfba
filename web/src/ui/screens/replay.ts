// The bar under a replay: pause, seek, speed, and the two ways of joining in.

import type { App } from "../app.ts";
import { button, h, setText } from "../dom.ts";
import type { Screen } from "../menus.ts";
import { icon } from "../parts/icons.ts";
import { action, screen, tool } from "../parts/widgets.ts";
import { boardOf } from "../runs.ts";
import { boardNames, clock, grouped } from "../words.ts";
import { shareScreen } from "./share.ts";

const speeds = [1, 2, 4, 8, 0.25, 0.5];
/** How far one press of left or right seeks. */
const nudgeTicks = 5 * 60;

export function replayScreen(app: App): () => Screen {
  const { engine, menus } = app;
  const now = () =>
    engine.playback ?? { tick: 0, length: 0, playing: false, speed: 1, seeking: false, finalScore: 0 };
  const leave = () => engine.quit();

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
    const play = tool("pause", "Pause", playOrPause);
    play.dataset.default = "";
    const rate = button("button rate", nextSpeed);
    const time = h("span", "time");
    const bar = h("input", {
      type: "range",
      "aria-label": "Position",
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

    function onFrame(): void {
      const { tick, playing, speed, seeking } = now();
      const label = playing ? "Pause" : "Play";
      if (play.title !== label) {
        play.title = play.ariaLabel = label;
        play.replaceChildren(icon(playing ? "pause" : "play"));
      }
      if (!dragging && !seeking) bar.valueAsNumber = tick;
      const position = `${clock(bar.valueAsNumber)} / ${clock(length)}`;
      bar.ariaValueText = position;
      rate.ariaLabel = `Speed ${speed}×`;
      setText(time, seeking ? "Seeking" : position);
      setText(rate, `${speed}×`);
    }
    onFrame();

    const share = () => {
      engine.setPlayback(false, now().speed);
      menus.push(shareScreen(app, engine.exportReplay(), board, finalScore));
    };
    const controls = h(
      "div",
      "bar",
      h("div", "row transport", play, bar, time, rate),
      h(
        "div",
        "row joining",
        h("p", "caps", `Replay · ${boardNames[board]} · ${grouped(finalScore)}`),
        action("Take over", () => engine.takeOver()),
        action("Race ghost", () => app.runs.raceGhost()),
        tool("share", "Share", share),
        tool("close", "Close the replay", leave),
      ),
    );
    return { element: screen("replay", "Replay", controls), back: leave, onFrame };
  };
}
