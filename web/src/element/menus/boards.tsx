// A server's boards: reading them, and watching, racing and deleting their entries.

import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { RunResult } from "../../api.ts";
import type { BoardPage, Challenge, Entry, Posted } from "../../boards/protocol.ts";
import { dailySeed } from "../../engine/run-options.ts";
import { triesLeft, triesOf } from "../../levels/record.ts";
import { explain } from "../../messages.ts";
import { BoardSheet, type EntryActions } from "../../screens/boards.tsx";
import { dotted } from "../../screens/figures.ts";
import { ShareText } from "../../screens/share-text.tsx";
import type { App } from "../app/app.ts";
import { challengeName } from "./challenges.ts";
import { boardsOf, postButton } from "./posting.tsx";

export function useBoard(app: App, id: string) {
  const [read, setRead] = useState<{ id: string; page?: BoardPage; error?: unknown }>();
  const [round, setRound] = useState(0);
  const boards = boardsOf(app);
  useLayoutEffect(() => {
    let wanted = true;
    boards?.client.board(id, boards.keys).then(
      (page) => wanted && setRead({ id, page }),
      (error: unknown) => wanted && setRead({ id, error }),
    );
    return () => {
      wanted = false;
    };
  }, [id, round, boards]);
  const { page, error } = read?.id === id ? read : { page: undefined, error: undefined };
  const more = () =>
    boards?.client.board(id, boards.keys, page?.next).then(({ entries, next }) => {
      const added = entries.filter(({ run }) => !page?.entries.some((entry) => entry.run === run));
      setRead((now) =>
        page && now?.page === page
          ? { id, page: { ...page, entries: [...page.entries, ...added], next } }
          : now,
      );
    }, app.fail);
  return { page, error, more, reread: () => setRound(round + 1) };
}

/** Another's solution to today's Daily shot would spoil the tries that count. */
export function spoils({ saves }: App, { level }: Challenge): boolean {
  const today = dailySeed(new Date());
  return level === String(today) && triesLeft(triesOf(saves.save.progress, today)) > 0;
}

export function entryActions(app: App, page: BoardPage | undefined, onRemoved: () => void): EntryActions {
  const { engine, menus, runs, t } = app;
  const boards = boardsOf(app);

  const withReplay =
    (then?: () => void) =>
    async ({ run }: Entry) => {
      if (page && spoils(app, page.challenge)) return app.say(t("boards.spoiler"));
      const { top } = menus;
      try {
        const posted = await boards?.client.run(run);
        if (!posted || menus.top !== top) return;
        await engine.loadReplay(posted.replay);
        then?.();
      } catch (error) {
        app.fail(error);
      }
    };
  return {
    onWatch: withReplay(),
    onRace: withReplay(() => runs.raceGhost()),
    onRemove: ({ run }) =>
      app.ask(t("boards.askRemove"), t("boards.aboutRemove"), [
        [t("common.remove"), () => boards?.remove(run).then(onRemoved, app.fail)],
      ]),
  };
}

export const boardTitle = (app: App, { title, challenge, assisted }: BoardPage): string =>
  dotted(title ?? challengeName(app, challenge), assisted && app.t("common.assisted"));

function shareLink(app: App, { link, result }: Posted): void {
  const { t } = app;
  const text = `${t("post.shared", { score: Number(result.score) })}\n${link}`;
  app.menus.push(
    <ShareText heading={t("post.shortLink")} about={t("post.aboutLink")} text={text} say={app.say} />,
  );
}

function BoardsMenu({ app, ids, posted }: { app: App; ids: string[]; posted?: Posted }): VNode {
  const { t } = app;
  const [id, setId] = useState(ids[0] ?? "");
  const [removed, setRemoved] = useState(false);
  const { page, error, more, reread } = useBoard(app, id);
  // The standard board is the last that a run is on, unless it is the assisted one of a pair.
  const tabName = (each: string, at: number) =>
    posted
      ? at === ids.length - 1
        ? t("boards.everyone")
        : each
      : t(at === 0 ? "boards.unaided" : "common.assisted");
  const onRemoved = () => {
    setRemoved(true);
    reread();
  };
  return (
    <BoardSheet
      {...entryActions(app, page, onRemoved)}
      tabs={ids.map((each, at) => [each, tabName(each, at)])}
      tab={id}
      title={page && boardTitle(app, page)}
      page={page}
      trouble={error ? explain(t, error) : undefined}
      onTab={setId}
      onMore={more}
      onRetry={reread}
      onShare={posted && !removed ? () => shareLink(app, posted) : undefined}
    />
  );
}

export function showBoards(app: App, ids: string[], posted?: Posted): void {
  app.menus.push(<BoardsMenu app={app} ids={ids} posted={posted} />);
}

export const postAction = (app: App, replay: Uint8Array<ArrayBuffer>, result: RunResult) =>
  postButton(app, replay, result, ({ posted }) =>
    posted.ranks.length > 0
      ? showBoards(
          app,
          posted.ranks.map(({ board }) => board),
          posted,
        )
      : shareLink(app, posted),
  );
