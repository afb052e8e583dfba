// The way into a room: make one, or type a friend's code. It also says why a room was not entered.

import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Advice } from "../../online/refusals.ts";
import { Button, Primary } from "../../widgets/buttons.tsx";
import { Dialog } from "../../widgets/frames.tsx";
import { useMenuInput, useMenus } from "../../widgets/menus.tsx";
import { useWords } from "../../widgets/words.ts";
import { Privacy, type PrivacyProps } from "./privacy.tsx";

interface EntranceProps {
  pending: "host" | "join" | undefined;
  trouble: Advice | undefined;
  /** A gamepad has no digits, so it is given a keypad. */
  keypad: boolean;
  privacy: PrivacyProps;
  onHost(): void;
  /** Takes what is in the field, and a key of the keypad if one was pressed. Returns what the field should show. */
  onType(text: string, key?: string): string;
  onJoin(text: string): void;
  onRemedy(): void;
  onBack(): void;
  onGoAlone?(): void;
}

export function Entrance({ pending, trouble, onGoAlone, ...props }: EntranceProps): VNode {
  const [t, menus] = [useWords(), useMenus()];
  const field = useRef<HTMLInputElement>(null);
  const typed = () => field.current?.value ?? "";
  const remedy = trouble?.remedy;
  const status = pending ? t(`entrance.pending.${pending}`) : trouble?.text;

  function type(key?: string): void {
    const shown = props.onType(typed(), key);
    if (field.current && typed() !== shown) field.current.value = shown;
  }
  useMenuInput({
    back: props.onBack,
    onKey({ key }) {
      if (/^\p{Nd}$/u.test(key)) field.current?.focus({ preventScroll: true });
      return false;
    },
  });
  // Someone who has typed a code is more likely to correct it.
  useLayoutEffect(() => {
    if (remedy && field.current?.isConnected && menus.cursor && !typed()) menus.focus();
  }, [remedy]);

  const key = (name: string) => (
    <Button onClick={() => type(name)}>{name === "Backspace" ? t("entrance.erase") : name}</Button>
  );
  return (
    <Dialog kind="entrance" label={t("entrance.heading")}>
      <p class="dim">{t("entrance.about")}</p>
      <Button class={remedy ? "button" : "button primary"} first={!remedy} onClick={props.onHost}>
        {t("entrance.host")}
      </Button>
      <p class="caps">{t("entrance.or")}</p>
      <div class="row joining">
        <input
          ref={field}
          class="field code"
          type="text"
          inputMode="numeric"
          enterkeyhint="go"
          autocomplete="off"
          dir="ltr"
          spellcheck={false}
          placeholder="0000 0000 0000"
          aria-label={t("lobby.code")}
          // Writing to the field would break off an input method's composition.
          onInput={({ isComposing }) => isComposing || type()}
          onCompositionEnd={() => type()}
          onKeyDown={({ key }) => key === "Enter" && !pending && props.onJoin(typed())}
        />
        <Button onClick={() => props.onJoin(typed())}>{t("entrance.join")}</Button>
      </div>
      {props.keypad && <div class="keypad">{[..."1234567890", "Backspace"].map(key)}</div>}
      <p class={pending ? "room-status" : "room-status trouble"} role="status">
        {status && <span key={status}>{status}</span>}
      </p>
      <div class="remedy">
        {remedy && <Primary onClick={props.onRemedy}>{t(`remedy.${remedy}`)}</Primary>}
        {onGoAlone && <Button onClick={onGoAlone}>{t("match.goAlone")}</Button>}
      </div>
      <Privacy {...props.privacy} />
      <Button onClick={props.onBack}>{t("common.back")}</Button>
    </Dialog>
  );
}
