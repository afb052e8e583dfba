// The field for a player's name. A gamepad has no letters, so with one it works as an arcade cabinet's does: A
// begins and ends, up and down change the last letter, right adds one and left takes one away.

import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { useMenuInput } from "./menus.tsx";
import type { Navigation } from "./navigation.ts";
import { useWords } from "./words.ts";

const wheel = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 -";

function spell(name: string, press: Navigation): string {
  const letters = [...name];
  if (press === "right") return `${name}A`;
  const last = wheel.indexOf(letters.pop()?.toUpperCase() ?? "-");
  if (press !== "left") letters.push(wheel.at((last + (press === "up" ? 1 : -1)) % wheel.length) ?? "");
  return letters.join("");
}

export interface NameFieldProps {
  name: string;
  longest: number;
  onChange(name: string): void;
}

/** With `eager`, it takes the letters that are typed anywhere on its screen. */
export function NameField({ name, longest, onChange, eager }: NameFieldProps & { eager?: boolean }): VNode {
  const t = useWords();
  const input = useRef<HTMLInputElement>(null);
  // The field keeps its own text, since writing to it would break off an input method's composition.
  const [original] = useState(name);
  const [spelling, setSpelling] = useState(false);

  function write(text: string): void {
    if (!input.current || input.current.value === text || text.length > longest) return;
    input.current.value = text;
    onChange(text);
  }

  function onNavigate(press: Navigation): boolean {
    if (!input.current?.matches(":focus") || (!spelling && press !== "accept")) return false;
    if (press === "accept" || press === "back" || press === "start") setSpelling(!spelling);
    else write(spell(input.current.value, press));
    return true;
  }
  useMenuInput({ onNavigate, field: eager ? input : undefined });

  return (
    <div class="name">
      <label>
        <span class="caps">{t("name.label")}</span>
        <input
          ref={input}
          class={spelling ? "field spelling" : "field"}
          type="text"
          defaultValue={original}
          placeholder={t("name.ask")}
          aria-label={t("name.label")}
          maxLength={longest}
          dir="auto"
          translate={false}
          autocomplete="off"
          spellcheck={false}
          enterkeyhint="done"
          // An input method may run past `maxLength` while it composes.
          onInput={({ currentTarget }) => onChange(currentTarget.value.slice(0, longest))}
          onKeyDown={({ key }) => key === "Escape" && write(original)}
          onBlur={() => setSpelling(false)}
        />
      </label>
      {spelling && <small class="dim">{t("name.howToSpell")}</small>}
    </div>
  );
}
