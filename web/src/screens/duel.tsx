// Duel on one screen: its seats before it, and its tally after. People take the first seats, and bots the rest.

import type { ComponentChild, VNode } from "preact";
import type { Look } from "../engine/bridge.ts";
import { PlayerName, Primary } from "../widgets/buttons.tsx";
import { Choice, counts, Setting } from "../widgets/fields.tsx";
import { Sheet } from "../widgets/frames.tsx";
import { useWords } from "../widgets/words.ts";

export interface Lineup {
  people: number;
  bots: number;
  skill: "novice" | "expert";
}

interface DuelProps {
  lineup: Lineup;
  least: number;
  most: number;
  ships: Look[];
  /** By seat, a place in `ships`. */
  flown: number[];
  /** By ship, whether a person cannot choose it. */
  locked: boolean[];
  legend: ComponentChild;
  onLineup(change: Partial<Lineup>): void;
  onShip(seat: number, ship: number): void;
  onStart(): void;
}

export function DuelSetup({ lineup, least, most, ships, flown, onLineup, ...props }: DuelProps): VNode {
  const t = useWords();
  const { people, bots } = lineup;

  function seatRow(ship: number, seat: number): VNode {
    const name = t(seat < people ? "common.seat" : "common.bot", { seat: seat + 1 });
    return (
      <Setting class="setting duellist" data-colour={seat} label={name} hint={ships[ship]?.detail}>
        <Choice
          label={t("duel.shipOf", { name })}
          options={ships.map(({ title }, at) => [at, title, seat < people && props.locked[at]])}
          value={ship}
          onChange={(chosen) => props.onShip(seat, chosen)}
        />
      </Setting>
    );
  }

  return (
    <Sheet title={t("board.duel")} beside={<Primary onClick={props.onStart}>{t("duel.start")}</Primary>}>
      <p class="dim intro">{t("duel.about")}</p>
      <Setting label={t("duel.people")} hint={t("duel.aboutPeople")}>
        <Choice
          label={t("duel.people")}
          options={counts(1, most)}
          value={people}
          onChange={(count) => onLineup({ people: count })}
        />
      </Setting>
      <Setting label={t("duel.bots")}>
        <div class="row">
          <Choice
            label={t("duel.bots")}
            options={counts(Math.max(least - people, 0), most - people)}
            value={bots}
            onChange={(count) => onLineup({ bots: count })}
          />
          {bots > 0 && (
            <Choice
              label={t("duel.skill")}
              options={(["novice", "expert"] as const).map((skill) => [skill, t(`skill.${skill}`)])}
              value={lineup.skill}
              onChange={(skill) => onLineup({ skill })}
            />
          )}
        </div>
      </Setting>
      {flown.slice(0, people + bots).map(seatRow)}
      {people > 1 && props.legend}
    </Sheet>
  );
}

/** The seats, most rounds first. */
export function DuelTally({ seats }: { seats: { name: string; ship: string; wins: number }[] }): VNode {
  const rounds = [...Array(Math.max(...seats.map(({ wins }) => wins))).keys()];
  return (
    <ol class="tally" aria-label={useWords()("duel.rounds")}>
      {[...seats.entries()]
        .sort(([, a], [, b]) => b.wins - a.wins)
        .map(([seat, { name, ship, wins }]) => (
          <li key={seat} data-colour={seat}>
            <PlayerName name={name} /> <small class="dim">{ship}</small>{" "}
            <span class="pips">
              {rounds.map((round) => (
                <i key={round} class={round < wins ? "won" : undefined} />
              ))}
            </span>
            <b>{wins}</b>
          </li>
        ))}
    </ol>
  );
}
