// The end of a run: how it went, a name for the table, and one press to go again.

import type { ComponentChild, VNode } from "preact";
import type { Run } from "../engine/types.ts";
import type { Translator } from "../messages.ts";
import type { Outcome } from "../runs/runs.ts";
import { Badge, Button, PlayerName } from "../widgets/buttons.tsx";
import { type Answer, Figures, Screen } from "../widgets/frames.tsx";
import { Icon } from "../widgets/icon.tsx";
import { useMenuInput } from "../widgets/menus.tsx";
import { NameField, type NameFieldProps } from "../widgets/name-field.tsx";
import { useWords } from "../widgets/words.ts";
import { accuracy, boardName, clock, dotted, grouped, hour } from "./figures.ts";
import { isArmed } from "./legend.tsx";
import { Go, RunBadges, type Unsaved, UnsavedBadge } from "./parts.tsx";

export interface ResultsProps {
  outcome: Outcome;
  /** By seat. */
  names: string[];
  wreckedBy: string | undefined;
  lastBoss: string | undefined;
  daily: { streak: number; ends: number };
  unsaved: Unsaved;
  nameField: NameFieldProps | undefined;
  /** Parts that load later, and those of an online match. `details` are a Voyage's build or a Duel's tally. */
  earned: ComponentChild;
  details: ComponentChild;
  breakdown: ComponentChild;
  medals: ComponentChild;
  post: Answer | false | undefined;
  aside: ComponentChild;
  remark?: string | false;
  company?: ComponentChild;
  onAgain(): void;
  onScores(): void;
  onMenu(): void;
  /** These are offered if they are given. */
  onEndless?(): void;
  onGentle?(): void;
  onWatch?(): void;
  onWatchCascade?(): void;
  onShare?(): void;
}

function Verdicts({ outcome, daily }: ResultsProps): VNode {
  const t = useWords();
  const { board, run, entry, place, best } = outcome;
  const lead = run.ghostScore === null ? undefined : run.score - run.ghostScore;
  const rival = outcome.dare?.rival;
  const record = entry !== undefined && run.score > best;
  const isDaily = board === "daily";
  return (
    <>
      {record && <Badge tone="gold">{t(isDaily ? "results.bestOfDay" : "results.newBest")}</Badge>}
      {entry && !record && !isDaily && <Badge tone="gold">{t("results.place", { place })}</Badge>}
      {!record && best > 0 && <Badge>{t("common.best", { score: best })}</Badge>}
      {isDaily && run.ranked && daily.streak > 0 && (
        <Badge tone="gold">{t("common.streak", { days: daily.streak })}</Badge>
      )}
      {isDaily && <Badge>{t("common.nextDaily", { time: hour(t, daily.ends) })}</Badge>}
      {rival && (
        <Badge tone={run.score > rival.score ? "gold" : "plain"}>
          {t(run.score > rival.score ? "results.beaten" : "results.notBeaten", { score: rival.score })}
        </Badge>
      )}
      {lead === 0 && <Badge>{t("results.levelWithGhost")}</Badge>}
      {!!lead && (
        <Badge tone={lead > 0 ? "gold" : "plain"}>
          {t(lead > 0 ? "results.aheadOfGhost" : "results.behindGhost", { lead: Math.abs(lead) })}
        </Badge>
      )}
    </>
  );
}

function RunFigures({ outcome: { run }, onWatchCascade }: ResultsProps): VNode {
  const t = useWords();
  const armed = isArmed(run.mode);
  const cascades = armed && run.mode !== "classic";
  const watch = cascades && onWatchCascade;
  const label = t("results.watchCascade", { rocks: run.bestCascade });
  return (
    <div class="record">
      {watch && (
        <Button class="cascade" aria-label={label} title={label} onClick={watch}>
          <b>
            <Icon name="play" />
            {grouped(t, run.bestCascade)}
          </b>
          <span class="caps">{t("results.bestCascade")}</span>
        </Button>
      )}
      <Figures
        entries={[
          cascades && !watch && [t("results.bestCascade"), grouped(t, run.bestCascade)],
          armed && [t("results.rocks"), grouped(t, run.rocksDestroyed)],
          armed && [t("results.accuracy"), accuracy(t, run)],
          [t("results.time"), clock(run.ticks)],
        ]}
      />
    </div>
  );
}

function duelHeadline(t: Translator, { winner, online, seat, players, bots }: Run, names: string[]): string {
  if (winner < 0) return t("results.noWinner");
  if (winner === (online ? seat : players - bots === 1 ? 0 : null)) return t("results.youWin");
  return t("results.winner", { name: () => <PlayerName name={names[winner] ?? ""} /> });
}

function caption(t: Translator, { run, board }: Outcome): string {
  const name = boardName(t, board);
  if (board === "duel") return dotted(name, clock(run.ticks));
  return isArmed(run.mode) && run.mode !== "storm"
    ? t("results.boardAndWave", { board: name, wave: run.wave })
    : name;
}

export function Results(props: ResultsProps): VNode {
  const t = useWords();
  const { outcome, wreckedBy, lastBoss, nameField, onEndless, onGentle, onWatch, onShare } = props;
  const { run } = outcome;
  const duel = run.mode === "duel";
  const ourWin = run.online
    ? run.winner === run.seat
    : run.winner >= 0 && run.winner < run.players - run.bots;
  const lost = run.seconds > 0 && run.ticks >= run.seconds * 60 ? "results.timeUp" : "results.over";
  const headline = !run.won ? lost : run.mode === "voyage" ? "results.voyageWon" : "results.stormWon";
  useMenuInput({ back: props.onMenu });

  return (
    <Screen
      kind={(duel ? ourWin : run.won) ? "centred results won" : "centred results"}
      label={t("results.name")}
    >
      <div class="summary scroll">
        <div class="half">
          <p class="caps">{caption(t, outcome)}</p>
          <h2 class="headline" data-colour={duel ? run.winner : undefined}>
            {duel ? duelHeadline(t, run, props.names) : t(headline)}
          </h2>
          {props.remark && <p class="room-status trouble">{props.remark}</p>}
          {!duel && wreckedBy && <p class="dim cause">{t("results.wreckedBy", { cause: wreckedBy })}</p>}
          {!wreckedBy && lastBoss && <p class="dim epilogue">{t("results.epilogue", { boss: lastBoss })}</p>}
          {!duel && (
            <p class="total">
              <span class="unseen">{`${t("results.score")} `}</span>
              {grouped(t, run.score)}
            </p>
          )}
          {!duel && props.breakdown}
          <div class="row verdicts">
            {props.medals}
            {!duel && <Verdicts {...props} />}
            <RunBadges {...outcome.result} bot={!duel && outcome.result.bot} />
            {!run.ranked && !run.practice && (
              <Badge>{t(outcome.outOfDate ? "results.pastDaily" : "results.notRanked")}</Badge>
            )}
            <UnsavedBadge unsaved={props.unsaved} />
          </div>
          {props.company}
          {!duel && props.earned}
        </div>
        <div class="half">
          {!duel && <RunFigures {...props} />}
          {props.details}
          {nameField && <NameField eager {...nameField} />}
          <div class="row again">
            <Go
              label={t(outcome.ghost ? "results.raceAgain" : "results.playAgain")}
              onClick={props.onAgain}
            />
            {onEndless && <Button onClick={onEndless}>{t("results.goEndless")}</Button>}
            {props.post && <Button onClick={props.post[1]}>{props.post[0]}</Button>}
            {onGentle && <Button onClick={onGentle}>{t("results.tryGentle")}</Button>}
          </div>
          <div class="row more">
            {onWatch && <Button onClick={onWatch}>{t("results.watch")}</Button>}
            {onShare && <Button onClick={onShare}>{t("common.share")}</Button>}
            <Button onClick={props.onScores}>{t("common.scores")}</Button>
            <Button onClick={props.onMenu}>{t("results.menu")}</Button>
          </div>
        </div>
      </div>
      {props.aside}
    </Screen>
  );
}
