// Works out what is in force from the player's settings, the host's attributes and the system's preferences,
// and tells the engine and the style sheets.

import type { Device } from "../engine/types.ts";
import type { App } from "./app.ts";

export const systemMotionQuery = "(prefers-reduced-motion: reduce)";

export function reducesMotion(app: App): boolean {
  const { reducedMotion } = app.saves.settings;
  return reducedMotion === "system" ? matchMedia(systemMotionQuery).matches : reducedMotion === "on";
}

/** The device that would fly the ship. A mouse that only clicks through menus leaves that to the keyboard. */
export function flyingDevice({ engine, saves }: App): Device {
  return engine.device === "mouse" && !saves.settings.mouseSteering ? "keyboard" : engine.device;
}

export function applyPrompts(app: App): void {
  const scheme = app.engine.run.players > 1 ? 0 : "solo";
  const { turn, thrust, fire, ability } = app.labels.legend(
    app.saves.settings.bindings,
    flyingDevice(app),
    scheme,
    true,
  );
  app.engine.setPrompts({
    turn: turn.join("/"),
    thrust: thrust.join(),
    fire: fire.join(),
    ability: ability.join(),
  });
}

export function applySettings(app: App): void {
  const { settings } = app.saves;
  const {
    shake,
    highContrast,
    musicVolume,
    effectsVolume,
    mouseSteering,
    bindings,
    autoFire,
    autoShield,
    slow,
  } = settings;
  const reducedMotion = reducesMotion(app);
  app.engine.configure({
    quality: app.attributes.quality ?? settings.quality,
    shake,
    highContrast,
    reducedMotion,
    musicVolume,
    effectsVolume,
    mouseSteering,
    autoFire,
    autoShield,
    slow,
    bindings,
  });
  app.layer.classList.toggle("high-contrast", highContrast);
  app.layer.classList.toggle("reduced-motion", reducedMotion);
  applyPrompts(app);
}

/** Only the player's own muting is saved, not the host page's. */
export function setMuted(app: App, muted: boolean): void {
  app.changeSettings({ muted });
  app.engine.muted = muted;
}
