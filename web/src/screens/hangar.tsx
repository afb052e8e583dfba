// The choice of ship and difficulty for a Voyage. What is locked says how to open it.

import type { ComponentChildren, VNode } from "preact";
import type { Look } from "../engine/bridge.ts";
import { Button, Primary } from "../widgets/buttons.tsx";
import { Choice } from "../widgets/fields.tsx";
import { Sheet } from "../widgets/frames.tsx";
import { Icon } from "../widgets/icon.tsx";
import { useWords } from "../widgets/words.ts";
import { difficultyWords } from "./difficulty.ts";
import { Turntable } from "./turntable.tsx";

/** Why it cannot be chosen, if it cannot. */
type Barred = string | false;

interface OptionProps {
  chosen: boolean;
  barred: Barred;
  first?: boolean;
  text: string;
  picture?: VNode;
  onChoose(): void;
  children: ComponentChildren;
}

/** One that cannot be chosen still takes focus, so that the keys and a screen reader reach what it says. */
const Option = ({ chosen, barred, first, text, picture, onChoose, children }: OptionProps): VNode => (
  <Button
    class="option"
    first={first}
    aria-pressed={chosen}
    aria-disabled={barred ? true : undefined}
    onClick={() => barred || chosen || onChoose()}
  >
    {picture}
    <b>{children}</b> <span>{text}</span>{" "}
    {barred && (
      <small class="barred">
        <Icon name="lock" />
        {barred}
      </small>
    )}
  </Button>
);

const Group = ({
  kind,
  label,
  children,
}: {
  kind: string;
  label: string;
  children: ComponentChildren;
}): VNode => (
  // biome-ignore lint/a11y/useSemanticElements: a fieldset cannot be laid out as a grid in every browser.
  <div class={`options ${kind}`} role="group" aria-label={label}>
    {children}
  </div>
);

interface HangarProps {
  ships: { look: Look; barred: Barred; model(): Uint8Array }[];
  still: boolean;
  difficulties: { id: string; barred: Barred }[];
  /** Each seat's place in `ships`, and the seat that is choosing. */
  flown: number[];
  seat: number;
  difficulty: number;
  onSeat(seat: number): void;
  onShip(ship: number): void;
  onDifficulty(difficulty: number): void;
  onLaunch?(): void;
}

export function Hangar({ ships, flown, seat, onLaunch, ...props }: HangarProps): VNode {
  const t = useWords();
  const seats = flown.map(
    (ship, at) => [at, t("hangar.seat", { seat: at + 1, ship: ships[ship]?.look.title ?? "" })] as const,
  );
  return (
    <Sheet
      title={t("common.hangar")}
      beside={onLaunch && <Primary onClick={onLaunch}>{t("hangar.launch")}</Primary>}
    >
      <h3>{t("hangar.ship")}</h3>
      {seats.length > 1 && (
        <div class="contests">
          <Choice label={t("hangar.whose")} options={seats} value={seat} onChange={props.onSeat} />
        </div>
      )}
      <Group kind="ships" label={t("hangar.ship")}>
        {ships.map(({ look, barred, model }, ship) => (
          <Option
            key={look.id}
            chosen={ship === flown[seat]}
            first={!onLaunch && ship === flown[seat]}
            barred={barred}
            text={look.detail}
            picture={<Turntable model={model} still={props.still} />}
            onChoose={() => props.onShip(ship)}
          >
            {look.title}
          </Option>
        ))}
      </Group>
      <h3>{t("hangar.difficulty")}</h3>
      <Group kind="levels" label={t("hangar.difficulty")}>
        {props.difficulties.map(({ id, barred }, level) => (
          <Option
            key={id}
            chosen={level === props.difficulty}
            barred={barred}
            text={difficultyWords(t, id, "text")}
            onChoose={() => props.onDifficulty(level)}
          >
            <i>{level}</i> {difficultyWords(t, id, "name")}
          </Option>
        ))}
      </Group>
      <small class="dim">{t("hangar.aboutDifficulty")}</small>
    </Sheet>
  );
}
