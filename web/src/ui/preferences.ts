// Works out what is in force from the player's settings, the host's attributes and the system's preferences,
// and tells the engine and the style sheets.

import type { Device, Pad } from "../engine/types.ts";
import type { App } from "./app.ts";
import { type Legend, standardPad } from "./labels.ts";

export const systemMotionQuery = "(prefers-reduced-motion: reduce)";

export function reducesMotion(app: App): boolean {
  const { reducedMotion } = app.saves.settings;
  return reducedMotion === "system" ? matchMedia(systemMotionQuery).matches : reducedMotion === "on";
}

/** The device that would fly the ship. A mouse that only clicks through menus leaves that to the keyboard. */
export function flyingDevice({ engine, saves }: App): Device {
  return engine.device === "mouse" && !saves.settings.mouseSteering ? "keyboard" : engine.device;
}

/** The controls of one of a run's players. Gamepads go to the last players first. */
export function legendOf(app: App, seat: number, players: number, ascii = false): Legend {
  const { engine, labels } = app;
  const { bindings } = app.saves.settings;
  if (players > 1) {
    const pad = padAt(app, seat, players);
    return labels.legend(bindings, pad ? "gamepad" : "keyboard", pad ?? seat, ascii);
  }
  const device = flyingDevice(app);
  const who = device === "gamepad" ? (engine.lastPad ?? standardPad(bindings)) : "solo";
  return labels.legend(bindings, device, who, ascii);
}

export function padAt({ engine, runs }: App, seat: number, players: number): Pad | undefined {
  return runs.live ? engine.padOf(seat) : engine.pads[seat - Math.max(0, players - engine.pads.length)];
}

export function applyPrompts(app: App): void {
  const players = app.engine.run.localPlayers;
  const prompts = Array.from({ length: players }, (_, seat) => {
    const { turn, thrust, fire, ability } = legendOf(app, seat, players, true);
    return { turn: turn.join("/"), thrust: thrust.join(), fire: fire.join(), ability: ability.join() };
  });
  app.engine.setPrompts(...prompts);
}

export function applySettings(app: App): void {
  const { settings } = app.saves;
  const reducedMotion = reducesMotion(app);
  app.engine.configure({
    ...settings,
    quality: app.attributes.quality ?? settings.quality,
    reducedMotion,
  });
  app.layer.classList.toggle("high-contrast", settings.highContrast);
  app.layer.classList.toggle("reduced-motion", reducedMotion);
  applyPrompts(app);
}

/** Only the player's own muting is saved, not the host page's. */
export function setMuted(app: App, muted: boolean): void {
  app.changeSettings({ muted });
  app.engine.muted = muted;
}
