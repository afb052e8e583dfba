import type { ComponentChild } from "preact";
import { boardOf } from "../../runs/runs.ts";
import { ReplayBar } from "../../screens/replay.tsx";
import type { App } from "../app/app.ts";
import { opening } from "../app/load-later.ts";

export function ReplayMenu({ app, onClose }: { app: App; onClose(): void }): ComponentChild {
  const { engine, runs } = app;
  app.followFrames();
  const { run, playback } = engine;
  if (!playback) return null;
  const board = boardOf(run);

  const share = () => {
    engine.setPlayback(false, playback.speed);
    const [replay, shared] = [engine.exportReplay(), { ...run, board, score: playback.finalScore }];
    opening(app, (later) => <later.ShareMenu app={app} replay={replay} run={shared} />)();
  };
  return (
    <ReplayBar
      {...{ board, run, playback, onClose }}
      onPlayback={(playing, speed) => engine.setPlayback(playing, speed)}
      onSeek={(tick) => engine.seek(tick)}
      onTakeOver={() => engine.takeOver()}
      onRace={() => runs.raceGhost()}
      onShare={share}
    />
  );
}
