// Rebinding: the table of an input scheme's controls, and the prompt that waits for a new one.

import type { VNode } from "preact";
import type { Scheme } from "../engine/bindings.ts";
import type { Action } from "../engine/types.ts";
import { Button } from "../widgets/buttons.tsx";
import { Choice, type Options, Setting } from "../widgets/fields.tsx";
import { Dialog } from "../widgets/frames.tsx";
import { useMenus } from "../widgets/menus.tsx";
import { useWords } from "../widgets/words.ts";

interface CaptureProps {
  action: Action;
  pad: boolean;
  /** Hears every key, even a modifier. */
  onKeyDown(event: KeyboardEvent): void;
  onClear?(): void;
}

export function Capture({ action, pad, onKeyDown, onClear }: CaptureProps): VNode {
  const t = useWords();
  return (
    <Dialog label={t(`action.${action}`)} onKeyDown={onKeyDown}>
      <p class="prompt">{t(pad ? "controls.pressPad" : "controls.pressKey")}</p>
      <div class="row">
        <Button onClick={useMenus().pop}>{t("common.cancel")}</Button>
        {onClear && <Button onClick={onClear}>{t("controls.clear")}</Button>}
      </div>
    </Dialog>
  );
}

interface BindingsProps {
  scheme: Scheme;
  kind: string;
  kinds: string[];
  /** The names of each action's controls. */
  rows: [Action, string[]][];
  onScheme(scheme: Scheme): void;
  onKind(kind: string): void;
  onSlot(action: Action, slot: number): void;
  onRestore(): void;
}

export function Bindings(props: BindingsProps): VNode {
  const t = useWords();
  const schemes: Options<Scheme> = [
    ["solo", t("controls.solo")],
    ...[0, 1, 2, 3].map((seat) => [seat, t("common.seat", { seat: seat + 1 })] as const),
    ["pad", t("controls.gamepad")],
  ];
  // A device names itself, and browsers add its numbers before or after that.
  const padName = (kind: string) =>
    kind === "standard"
      ? t("controls.standardPad")
      : kind.replace(/^\w{1,4}-\w{1,4}-| \(Vendor.*/g, "") || t("controls.unnamedPad");

  function slot(action: Action, at: number, name: string | undefined): VNode {
    const control = name ?? t("controls.add");
    return (
      <Button
        class={name === undefined ? "button slot dim" : "button slot"}
        aria-label={t("controls.slot", { action: t(`action.${action}`), control })}
        onClick={() => props.onSlot(action, at)}
      >
        {control}
      </Button>
    );
  }

  return (
    <>
      <Setting label={t("controls.bindings")} hint={t("controls.aboutSeats")}>
        <Choice
          label={t("controls.bindings")}
          options={schemes}
          value={props.scheme}
          onChange={props.onScheme}
        />
      </Setting>
      {props.scheme === "pad" && (
        <Setting label={t("controls.pad")} hint={t("controls.aboutPads")}>
          <Choice
            kind="kinds"
            label={t("controls.pad")}
            options={props.kinds.map((kind) => [kind, padName(kind)])}
            value={props.kind}
            onChange={props.onKind}
          />
        </Setting>
      )}
      <div class="bindings">
        {props.rows.map(([action, names]) => (
          <Setting key={action} label={t(`action.${action}`)}>
            <div class="slots">{[0, 1].map((at) => slot(action, at, names[at]))}</div>
          </Setting>
        ))}
      </div>
      <div class="row footnote">
        <Button onClick={props.onRestore}>{t("controls.restore")}</Button>
      </div>
    </>
  );
}
