// Everything that lies over the canvas, with the menus' stage among it. regions.ts puts the parts in their places.

import { computed, signal } from "@preact/signals";
import { type ComponentChild, render } from "preact";
import { shipNames } from "../../engine/run-options.ts";
import {
  Checking,
  GhostScore,
  PauseButton,
  Readout,
  TouchPads,
  UnsavedNotice,
} from "../../screens/overlays.tsx";
import { firstStyles } from "../../screens/styles/first.ts";
import { type Notices, Toasts } from "../../widgets/notices.tsx";
import { Words } from "../../widgets/words.ts";
import type { App } from "./app.ts";
import { exportSave } from "./files.ts";
import { guardSaves } from "./saving.ts";
import { listenToThumbs } from "./touch.ts";

const ticksBetweenReadouts = 30;

export function showOverlay(app: App, notices: Notices): void {
  const { engine, runs, layer, menus, t } = app;
  const thumbs = listenToThumbs(app);
  const warning = guardSaves(app);
  const checked = signal<number | null>(null);
  engine.on("checking", (progress) => {
    checked.value = progress;
  });
  const eachFrame = <T,>(read: () => T) =>
    computed(() => {
      app.followFrames();
      return read();
    });
  const beat = eachFrame(() => runs.live && Math.floor(engine.run.ticks / ticksBetweenReadouts));
  const ghostNow = eachFrame(() => engine.run.ghostScoreNow);

  function pause(): void {
    engine.canvas.focus({ preventScroll: true });
    engine.pause();
  }

  function Flight(): ComponentChild {
    const { phase, device, run } = app.engine;
    const ship = shipNames[run.ships[run.seat ?? 0] ?? 0] ?? "";
    return (
      <>
        <TouchPads
          {...thumbs.value}
          shown={phase === "playing" && device === "touch"}
          mode={run.mode}
          ship={ship}
        />
        {phase === "playing" && run.mode === "trick" && app.tricks.desk.value?.overlay()}
        <div class="safe" />
        <PauseButton shown={phase === "playing"} onPause={pause} />
      </>
    );
  }

  function Spoken(): ComponentChild {
    const { run, state } = app.engine;
    return <Readout id={runs.id} run={beat.value !== false && runs.live && run} ships={state.lives} />;
  }

  function Tags(): ComponentChild {
    const { phase, run } = app.engine;
    return (
      <div class="tags">
        {run.ghostScore !== null && (
          <GhostScore shown={phase === "playing"} now={ghostNow.value ?? 0} final={run.ghostScore} />
        )}
        {runs.dare?.rival && phase === "playing" && (
          <p class="ghost-score caps">{t("notice.target", { score: runs.dare.rival.score })}</p>
        )}
        {/* A Tab to its button takes the keys, so the ship should not fly on. */}
        <UnsavedNotice
          warning={warning.value}
          onExport={() => exportSave(app)}
          onFocus={() => runs.live && engine.pause()}
        />
        {app.door.status.value}
      </div>
    );
  }

  const Check = () => <Checking progress={checked.value} onCancel={() => engine.cancelCheck()} />;
  const Frame = () => (
    <div class="frame" data-drop={t("notice.dropHere")}>
      <Flight />
      <Spoken />
      <div ref={(place) => void place?.append(menus.stage)} />
      <Tags />
      <div class="notices">
        <Check />
        <Toasts notices={notices} />
      </div>
    </div>
  );
  render(
    <Words value={t}>
      <Frame />
    </Words>,
    layer,
  );
  app.addStyles(firstStyles, app.signal);
  app.box.append(layer);
  app.signal.addEventListener("abort", () => {
    render(null, layer);
    layer.remove();
  });
}
