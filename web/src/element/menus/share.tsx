// Passing a run on: a challenge that fits a chat, then a picture, a clip and the whole replay.

import type { Pilot } from "../../api.ts";
import type { Challenge } from "../../boards/protocol.ts";
import type { Header } from "../../engine/bridge.ts";
import { ifUseful, linkBase } from "../../link-base.ts";
import { challengeLink } from "../../runs/challenge-link.ts";
import { medalFor } from "../../runs/medals.ts";
import { makeLink, maxLinkLength } from "../../saves/link.ts";
import { dotted, grouped } from "../../screens/figures.ts";
import { Share, type SharedRun } from "../../screens/share.tsx";
import { ShareText } from "../../screens/share-text.tsx";
import type { App } from "../app/app.ts";
import { download } from "../app/files.ts";
import { offerReload } from "../app/new-version.ts";
import { challengeName, describeReplay } from "./challenges.ts";

type Replay = Uint8Array<ArrayBuffer>;

/** The page starts a Storm only with this many. */
const usualRocks = 10_000;

function shareReplay(app: App, replay: Replay, run: SharedRun): void {
  const whole = makeLink(linkBase(app.attributes), replay);
  const link = whole.length <= maxLinkLength ? ifUseful(whole) : "";
  const saveFile = () => download(app, `shardwake-${run.board}-${run.score}.swrp`, replay);
  app.menus.push(<Share run={run} link={link} say={app.say} onSaveFile={saveFile} />);
}

function textOf(
  app: App,
  challenge: Challenge,
  header: Header,
  { score, name, pilot, watched }: Shared,
): string {
  const { t } = app;
  const { assisted, practice, bot, rocks } = header;
  const duel = challenge.mode === "duel";
  const fits = rocks === usualRocks && (challenge.mode !== "trick" || challenge.level);
  const sent = { ...challenge, name, score, assisted, practice, bot, pilot: pilot ?? undefined };
  const link = fits ? ifUseful(challengeLink(linkBase(app.attributes), sent)) : "";
  const medal = medalFor(challenge, score, practice);
  const what = dotted(
    challengeName(app, challenge),
    medal && t(`medal.${medal}`),
    assisted && t("common.assisted"),
    practice && t("common.practice"),
    bot && !duel && t("common.botFlown"),
  );
  const line = duel
    ? t("share.lineDuel", { what })
    : t(watched ? "share.lineOther" : link ? "share.line" : "share.lineAlone", { what, score });
  return link ? `${line}\n${link}` : line;
}

/** A run that is `watched` may be anyone's. */
type Shared = SharedRun & { name: string; watched?: boolean; pilot?: Pilot | null };

export async function share(app: App, replay: Replay, run: Shared): Promise<void> {
  const { menus, t } = app;
  const { top } = menus;
  const described = await describeReplay(app, replay);
  if (app.signal.aborted || menus.top !== top) return;
  if (!described) return shareReplay(app, replay, run);
  const { challenge, header } = described;
  const { assisted, practice } = header;
  const duel = challenge.mode === "duel";
  const marked = { ...run, assisted, practice, bot: header.bot && !duel };

  const make = (kind: "picture" | "clip") => async () => {
    const from = menus.top;
    const studio = await import("./studio.tsx").catch(() => offerReload(app));
    const medal = medalFor(challenge, run.score, practice);
    const caption = {
      what: challengeName(app, challenge),
      score: duel ? "" : grouped(t, run.score),
      medal: medal && ([medal, t(`medal.${medal}`)] as const),
      marks: dotted(
        run.name,
        assisted && t("common.assisted"),
        practice && t("common.practice"),
        marked.bot && t("common.botFlown"),
      ),
      address: ifUseful(linkBase(app.attributes)).replace(/^\w+:\/\/(www\.)?|\/?([?#].*)?$/g, ""),
    };
    if (studio && menus.top === from)
      menus.push(
        <studio.StudioMenu
          {...{ app, kind, replay, caption }}
          stem={`shardwake-${run.board}-${run.score}`}
        />,
      );
  };
  const text = textOf(app, challenge, header, run);
  menus.push(
    <ShareText
      heading={t("share.heading")}
      about={t(!text.includes("\n") ? "share.aboutNoLink" : duel ? "share.aboutDuelLink" : "share.aboutLink")}
      text={text}
      say={app.say}
      others={[
        [t("share.picture"), make("picture")],
        [t("share.clip"), make("clip")],
        [t("replay.name"), () => shareReplay(app, replay, marked)],
      ]}
    />,
  );
}
