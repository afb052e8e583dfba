// The field for a high score's name. A gamepad has no letters, so with one it works as an arcade cabinet's
// does: A begins and ends, up and down change the last letter, right adds one and left takes one away.

import type { Navigation } from "../../engine/types.ts";
import { longestName } from "../../saves/scores.ts";
import { h } from "../dom.ts";
import { results as words } from "../words/first.ts";

const wheel = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 -";

function spell(name: string, press: Navigation): string {
  const letters = [...name];
  if (press === "right") return name.length < longestName ? `${name}A` : name;
  const last = wheel.indexOf(letters.pop()?.toUpperCase() ?? "-");
  if (press !== "left") letters.push(wheel.at((last + (press === "up" ? 1 : -1)) % wheel.length) ?? "");
  return letters.join("");
}

export function nameField(name: string, rename: (name: string) => void) {
  const input = h("input", {
    class: "field",
    type: "text",
    value: name,
    placeholder: words.askName,
    "aria-label": words.yourName,
    maxlength: longestName,
    dir: "auto",
    translate: "no",
    autocomplete: "off",
    spellcheck: "false",
    enterkeyhint: "done",
  });
  const hint = h("small", { class: "dim", hidden: true }, words.howToSpell);
  const setSpelling = (on: boolean) => {
    hint.hidden = !input.classList.toggle("spelling", on);
  };
  // An input method may run past `maxlength` while it composes.
  input.addEventListener("input", () => rename(input.value.slice(0, longestName)));
  input.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape" || input.value === name) return;
    input.value = name;
    rename(name);
  });
  input.addEventListener("blur", () => setSpelling(false));

  function onNavigate(press: Navigation): boolean {
    if (!input.matches(":focus")) return false;
    if (hint.hidden) {
      setSpelling(press === "accept");
      return press === "accept";
    }
    if (press === "accept" || press === "back" || press === "start") {
      setSpelling(false);
    } else {
      input.value = spell(input.value, press);
      rename(input.value);
    }
    return true;
  }

  const element = h("div", "name", h("label", "", h("span", "caps", words.yourName), input), hint);
  return { element, input, onNavigate };
}
