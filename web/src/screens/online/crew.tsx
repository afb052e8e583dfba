// Who is in a room: as a list with their pings, and as a row of how each stands.

import type { ComponentChild, VNode } from "preact";
import type { Translator } from "../../messages.ts";
import type { Crewmate } from "../../online/crew.ts";
import { Badge, Button, PlayerName } from "../../widgets/buttons.tsx";
import { Icon } from "../../widgets/icon.tsx";
import { useWords } from "../../widgets/words.ts";

/** For a sentence about players, of which a browser's translator may change all but the names. */
export function nameList(t: Translator, names: string[]): ComponentChild {
  const parts = new Intl.ListFormat(t.locale).formatToParts(names);
  const shown = ({ type, value }: (typeof parts)[number]) =>
    type === "element" ? <PlayerName name={value} /> : value;
  return names.length > 0 ? parts.map(shown) : t("crew.others");
}

export interface CrewProps {
  crew: Crewmate[];
  bots: number;
  freeSeats: number;
  /** The ships' names, in a mode that has a choice of them. */
  ships: string[] | false;
  /** Those whom this player can remove. */
  removable: string[];
  onRemove(mate: Crewmate): void;
}

const number = (seat: number | null) => (
  <b data-colour={seat ?? undefined}>{seat === null ? "" : seat + 1}</b>
);

export function CrewList({ crew, bots, freeSeats, ships, removable, onRemove }: CrewProps): VNode {
  const t = useWords();
  function row(mate: Crewmate): VNode {
    const { id, seat, you, presence, ping } = mate;
    // The last figure of one who is no longer heard says nothing of now.
    const heard = !you && ping !== null && (presence === "present" || presence === "away");
    return (
      <li key={id} class={presence}>
        {number(seat)}
        <span class="who">
          <PlayerName id={`crew-${id}`} name={mate.name} />
          {ships && seat !== null && <small class="dim">{ships[mate.ship]}</small>}
        </span>
        {you && <Badge>{t("crew.you")}</Badge>}
        {mate.host && <Badge tone="gold">{t("crew.host")}</Badge>}
        {seat === null && presence === "present" && <Badge>{t("crew.watching")}</Badge>}
        {presence !== "present" && <Badge tone="warning">{t(`presence.${presence}`)}</Badge>}
        <small class="dim ping">
          <span translate={false}>{heard ? t("crew.ping", { milliseconds: ping }) : ""}</span>{" "}
          <span>{heard ? t(mate.direct ? "crew.direct" : "crew.relayed") : ""}</span>
        </small>
        {removable.includes(id) && (
          // It is named after the name in its row, since a translator would change one that was in a label.
          <Button
            class="tool"
            title={t("common.remove")}
            aria-labelledby={`remove-${id} crew-${id}`}
            onClick={() => onRemove(mate)}
          >
            <Icon name="close" />
            <span id={`remove-${id}`} hidden>
              {t("common.remove")}
            </span>
          </Button>
        )}
      </li>
    );
  }
  const people = crew.filter(({ seat }) => seat !== null).length;
  const unmanned = Array.from({ length: bots + freeSeats }, (_, place) => (
    <li key={`seat ${people + place}`} class={place < bots ? undefined : "free"}>
      {number(place < bots ? people + place : null)}
      <span>{t(place < bots ? "crew.bot" : "crew.free")}</span>
    </li>
  ));
  return (
    <div class="crew-list">
      <ul aria-label={t("crew.heading")}>{crew.map(row).toSpliced(people, 0, ...unmanned)}</ul>
    </div>
  );
}

export function Presence({ seats }: { seats: Crewmate[] }): ComponentChild {
  const t = useWords();
  const chip = ({ id, seat, name, presence }: Crewmate) => (
    <li key={id} class={presence} data-colour={seat}>
      <PlayerName name={name} /> <small>{t(`presence.${presence}`)}</small>
    </li>
  );
  return (
    seats.length > 0 && (
      <ul class="presence" aria-label={t("crew.heading")}>
        {seats.map(chip)}
      </ul>
    )
  );
}
