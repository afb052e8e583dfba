// The `board` attribute: a board in the title's place, whose challenge Play starts.

import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Refusal } from "../../boards/client.ts";
import type { BoardInfo, Challenge } from "../../boards/protocol.ts";
import { explain } from "../../messages.ts";
import { Contest } from "../../screens/boards.tsx";
import type { App } from "../app/app.ts";
import { reducesMotion } from "../app/preferences.ts";
import { boardTitle, entryActions, showBoards, useBoard } from "./boards.tsx";
import { challengeName, startChallenge } from "./challenges.ts";
import { HelpMenu } from "./help.tsx";
import { cornerOf } from "./parts.tsx";
import { boardsOf } from "./posting.tsx";
import { SettingsMenu } from "./settings.tsx";
import { UnfinishedMenu } from "./storage.tsx";

/** By server and board. Play then works while the server is down, and the post waits for it. */
const challenges = new Map<string, Challenge>();
const placeOf = ({ attributes }: App) => [attributes.server, attributes.board].join(" ");

/** An operator's own board takes one ship, and a standard one any. */
const challengeOf = ({ title, challenge }: BoardInfo): Challenge =>
  title ? { ship: "kestrel", ...challenge } : challenge;

export async function playBoard(app: App, signal = app.signal): Promise<boolean> {
  try {
    const boards = boardsOf(app);
    if (!boards) throw new Refusal("no-boards");
    const challenge =
      challenges.get(placeOf(app)) ?? challengeOf(await boards.client.board(app.attributes.board ?? "", []));
    return !signal.aborted && (await startChallenge(app, challenge, undefined, signal));
  } catch (error) {
    app.fail(error);
    return false;
  }
}

export function ContestFront({ app }: { app: App }): VNode {
  const { engine, menus, t } = app;
  const id = app.attributes.board ?? "";
  const { page, error = boardsOf(app) ? undefined : new Refusal("no-boards"), reread } = useBoard(app, id);
  if (page) challenges.set(placeOf(app), challengeOf(page));
  const still = reducesMotion(app);
  useLayoutEffect(() => engine.setDemoPaused(still), [still]);
  useLayoutEffect(() => void (error && app.reportError(error as Error)), [!!error]);
  return (
    <Contest
      {...entryActions(app, page, reread)}
      title={page && boardTitle(app, page)}
      what={page?.title && challengeName(app, page.challenge)}
      page={page}
      trouble={error ? explain(t, error) : undefined}
      corner={cornerOf(app)}
      others={[
        app.saves.unfinished.list().length > 0 && [
          t("title.unfinished"),
          () => menus.push(<UnfinishedMenu app={app} />),
        ],
        [t("boards.board"), () => showBoards(app, page?.assisted ? [id] : [id, `${id}-assisted`])],
        [t("common.help"), () => menus.push(<HelpMenu app={app} />)],
        [t("common.settings"), () => menus.push(<SettingsMenu app={app} />)],
      ]}
      onPlay={() => playBoard(app)}
      onRetry={reread}
    />
  );
}
