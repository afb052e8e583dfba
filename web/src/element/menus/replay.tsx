import type { ComponentChild } from "preact";
import { useState } from "preact/hooks";
import { boardOf } from "../../runs/runs.ts";
import { ReplayBar } from "../../screens/replay.tsx";
import type { App } from "../app/app.ts";
import { withLater } from "../app/load-later.ts";

export function ReplayMenu({ app, onClose }: { app: App; onClose(): void }): ComponentChild {
  const { engine, runs } = app;
  app.followFrames();
  const { run, playback } = engine;
  // Another replay gets another screen.
  const [marks] = useState(() => ({ ...engine.result(), moments: engine.moments() }));
  if (!playback) return null;
  const board = boardOf(run);

  const share = () => {
    engine.setPlayback(false, playback.speed);
    const replay = engine.exportReplay();
    void withLater(app, (later) =>
      later.share(app, replay, { ...run, board, score: playback.finalScore, name: "", watched: true }),
    );
  };
  return (
    <ReplayBar
      {...{ board, playback, onClose }}
      run={{ ...run, bot: marks.bot, absences: marks.absences }}
      moments={marks.moments}
      onPlayback={(playing, speed) => engine.setPlayback(playing, speed)}
      onSeek={(tick) => engine.seek(tick)}
      onTakeOver={() => runs.mayJoin() && engine.takeOver()}
      onRace={() => runs.raceGhost()}
      onShare={share}
    />
  );
}
