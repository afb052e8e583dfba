// Works out what is in force from the player's settings, the host's attributes and the system's preferences,
// and tells the engine and the style sheets.

import { computed, effect, untracked } from "@preact/signals";
import { type Controls, standardPad } from "../../engine/labels.ts";
import type { App } from "./app.ts";

export function reducesMotion({ saves, surroundings }: App): boolean {
  const { reducedMotion } = saves.settings;
  return reducedMotion === "system" ? surroundings.prefersLessMotion.value : reducedMotion === "on";
}

/** The controls of each of a run's players. Gamepads go to the last players first. */
export function controlsOfSeats(
  { engine, labels, runs, saves, t }: App,
  players: number,
  ascii = false,
): Controls[] {
  const { bindings, mouse } = saves.settings;
  if (players === 1) {
    const device = engine.device === "mouse" && !mouse ? "keyboard" : engine.device;
    const who = device === "gamepad" ? (engine.lastPad ?? standardPad(bindings)) : "solo";
    const controls = labels.controls(bindings, device, who, ascii);
    if (device !== "touch" || engine.run.mode !== "trick") return [controls];
    return [
      {
        ...controls,
        turn: [t("legend.touch.aim")],
        thrust: [t("legend.touch.slide")],
        fire: [t("legend.touch.lance")],
      },
    ];
  }
  return Array.from({ length: players }, (_, seat) => {
    const pad = runs.live
      ? engine.padOf(seat)
      : engine.pads[seat - Math.max(0, players - engine.pads.length)];
    return labels.controls(bindings, pad ? "gamepad" : "keyboard", pad ?? seat, ascii);
  });
}

export function applyPreferences(app: App): void {
  const { engine, layer, signal } = app;
  // The save changes far more often than these.
  const settings = computed(() => app.saves.settings);
  const calm = computed(() => reducesMotion(app));
  const configure = effect(() => {
    const { quality, highContrast } = settings.value;
    engine.configure({
      ...settings.value,
      quality: app.attributes.quality ?? quality,
      reducedMotion: calm.value,
    });
    layer.classList.toggle("high-contrast", highContrast);
    layer.classList.toggle("reduced-motion", calm.value);
  });
  const prompt = effect(() => {
    const prompts = controlsOfSeats(app, engine.run.localPlayers, true).map(
      ({ turn, thrust, fire, ability }) => ({
        turn: turn.join("/"),
        thrust: thrust.join(),
        fire: fire.join(),
        ability: ability.join(),
      }),
    );
    engine.setPrompts(...prompts);
  });
  const { speech } = app;
  const choose = effect(() => {
    speech.setting.value = settings.value.language;
  });
  engine.words = app.t;
  const speak = effect(() => {
    const { t, font, teach } = speech.language.value;
    layer.lang = t.locale;
    layer.style.setProperty("--script", font ? `"${font}"` : null);
    untracked(() => engine.withModule(teach));
  });
  for (const stop of [configure, prompt, choose, speak]) signal.addEventListener("abort", stop);
}

/** Only the player's own muting is saved, not the host page's. */
export function setMuted({ saves, engine }: App, muted: boolean): void {
  saves.changeSettings({ muted });
  engine.muted = muted;
}

export const canGoFullscreen = ({ attributes, host }: App): boolean =>
  attributes.allowFullscreen && host.ownerDocument.fullscreenEnabled;

export function toggleFullscreen(app: App): void {
  if (!canGoFullscreen(app)) return;
  const { host, surroundings } = app;
  const change = surroundings.fullscreen.value
    ? host.ownerDocument.exitFullscreen()
    : host.requestFullscreen();
  change.catch(() => app.say(app.t("notice.noFullscreen")));
}
