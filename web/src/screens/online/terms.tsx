// The lobby's choices: each player's ship, and the host's mode, difficulty and bots, which the others can read.

import type { VNode } from "preact";
import type { Look, Mode } from "../../engine/bridge.ts";
import type { Terms } from "../../online/plan.ts";
import { Choice, counts, type Options, Setting } from "../../widgets/fields.tsx";
import { useWords } from "../../widgets/words.ts";
import { difficultyWords } from "../difficulty.ts";
import { boardName } from "../figures.ts";

/** Without `choose`, it only says what has been chosen. */
function row<Value>(
  label: string,
  hint: string | undefined,
  options: Options<Value>,
  value: Value,
  choose: ((value: Value) => void) | false | undefined,
): VNode {
  return (
    <Setting label={label} hint={hint}>
      {choose ? (
        <Choice label={label} options={options} value={value} onChange={choose} />
      ) : (
        <b>{options.find(([each]) => each === value)?.[1] ?? String(value)}</b>
      )}
    </Setting>
  );
}

export interface TermsProps {
  terms: Terms;
  modes: Mode[];
  freeSeats: number;
  /** Each of these two is false in a mode that has no such choice. */
  ship: { looks: Look[]; chosen: number; onChange: ((ship: number) => void) | false } | false;
  difficulty: { id: string | undefined; opened: number; fixed: boolean } | false;
  /** Given to the host. */
  onChange?(change: Partial<Terms>): void;
}

export function TermsChoice({ terms, modes, freeSeats, ship, difficulty, onChange }: TermsProps): VNode {
  const t = useWords();
  const hosts = (name: keyof Terms) => onChange && ((value: unknown) => onChange({ [name]: value }));
  const modeNames = modes.map((mode) => [mode, boardName(t, mode)] as const);
  const skills = (["novice", "expert"] as const).map((skill) => [skill, t(`skill.${skill}`)] as const);

  function shipRow({ looks, chosen, onChange }: Exclude<typeof ship, false>): VNode {
    const names = looks.map(({ title }, at) => [at, title] as const);
    return row(t("terms.ship"), looks[chosen]?.detail, names, chosen, onChange);
  }

  function difficultyRow({ id, opened, fixed }: Exclude<typeof difficulty, false>): VNode {
    const [name, choose] = [difficultyWords(t, id, "name"), !fixed && hosts("difficulty")];
    const hint = choose ? t("terms.aboutDifficulty", { name }) : name;
    return row(t("hangar.difficulty"), hint, counts(0, opened), terms.difficulty, choose);
  }

  return (
    <div class="terms">
      {row(t("terms.mode"), "", modeNames, terms.mode, hosts("mode"))}
      {ship && shipRow(ship)}
      {difficulty && difficultyRow(difficulty)}
      {terms.mode === "duel" &&
        freeSeats > 0 &&
        row(t("duel.bots"), "", counts(0, freeSeats), terms.bots, hosts("bots"))}
      {terms.bots > 0 && row(t("terms.skill"), "", skills, terms.pilot, hosts("pilot"))}
    </div>
  );
}
