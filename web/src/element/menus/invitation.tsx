// What a challenge's link or a short link opens: who sent it, what to beat, and one press to fly.

import type { VNode } from "preact";
import { Refusal } from "../../boards/client.ts";
import { boardId, type Challenge } from "../../boards/protocol.ts";
import { asFailure } from "../../failure.ts";
import { readChallenge, type Sent } from "../../runs/challenge-link.ts";
import { medalFor } from "../../runs/medals.ts";
import { Invitation } from "../../screens/invitation.tsx";
import type { RunMarks } from "../../screens/parts.tsx";
import type { App } from "../app/app.ts";
import { showBoards, spoils } from "./boards.tsx";
import { challengeName, describeReplay, startChallenge } from "./challenges.ts";
import { cornerOf, legendFor } from "./parts.tsx";
import { boardsOf } from "./posting.tsx";

interface InvitationMenuProps {
  app: App;
  sent: Challenge & RunMarks & { name: string; score: number };
  onPlay(): void;
  /** The score was found by playing the run. */
  checked?: boolean;
  onWatch?(): void;
  onBoard?(): void;
}

function InvitationMenu({ app, sent, ...actions }: InvitationMenuProps): VNode {
  return (
    <Invitation
      {...sent}
      {...actions}
      what={challengeName(app, sent)}
      duel={sent.mode === "duel"}
      medal={medalFor(sent, sent.score, sent.practice)}
      corner={cornerOf(app)}
      legend={legendFor(app, 1, sent.mode)}
    />
  );
}

/** A run that is under way is kept for Continue. */
function show(app: App, props: Omit<InvitationMenuProps, "app">): void {
  app.runs.keepUp();
  app.showTitle();
  app.menus.push(<InvitationMenu app={app} {...props} />);
}

export function openChallenge(app: App, text: string): void {
  let sent: Sent;
  try {
    sent = readChallenge(text);
  } catch (error) {
    app.fail(asFailure("replay", error));
    return;
  }
  // Whoever opens a team's challenge is alone.
  const own = sent.mode === "duel" ? sent : { ...sent, players: 1 };
  show(app, { sent, onPlay: () => startChallenge(app, own, sent.mode === "duel" ? undefined : sent) });
}

export async function openPostedRun(app: App, id: string): Promise<void> {
  const { engine, runs } = app;
  try {
    const boards = boardsOf(app);
    if (!boards) throw new Refusal("no-boards");
    const { name, replay } = await boards.client.run(id);
    const described = await describeReplay(app, replay);
    if (engine.phase === "playing") return; // The player has not waited.
    // Only playing it gives its score.
    await engine.loadReplay(replay);
    const score = engine.playback?.finalScore ?? 0;
    if (!described) return;
    const { challenge, header } = described;
    const watch = () => engine.loadReplay(replay);
    const sent = { ...challenge, assisted: header.assisted, name, score };
    if (spoils(app, challenge))
      return show(app, { sent, checked: true, onPlay: () => startChallenge(app, challenge, sent) });
    const ranks = challenge.mode !== "trick" || challenge.level;
    show(app, {
      sent,
      checked: true,
      onPlay: () => watch().then(() => runs.raceGhost(), app.fail),
      onWatch: () => watch().catch(app.fail),
      onBoard: ranks
        ? () => showBoards(app, [boardId({ ...challenge, rules: header.rules }, header.assisted)])
        : undefined,
    });
  } catch (error) {
    app.fail(error);
  }
}
