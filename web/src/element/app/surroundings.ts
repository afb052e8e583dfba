// What the menus show of the world outside the game, as signals.

import { type ReadonlySignal, signal } from "@preact/signals";
import { dailySeed } from "../../engine/run-options.ts";
import type { Engine } from "../../engine/types.ts";
import type { Update } from "../update.ts";

export interface Surroundings {
  fullscreen: ReadonlySignal<boolean>;
  prefersLessMotion: ReadonlySignal<boolean>;
  /** The site has a newer build. */
  outdated: ReadonlySignal<boolean>;
  /** The Daily's seed. */
  today: ReadonlySignal<number>;
}

export function watchSurroundings(
  host: Element,
  engine: Engine,
  update: Update,
  lifetime: AbortSignal,
): Surroundings {
  function following<T>(source: EventTarget, event: string, read: () => T): ReadonlySignal<T> {
    const value = signal(read());
    const reread = () => {
      value.value = read();
    };
    source.addEventListener(event, reread, { signal: lifetime });
    return value;
  }
  const motion = matchMedia("(prefers-reduced-motion: reduce)");
  const isFullscreen = () => host.ownerDocument.fullscreenEnabled && host.matches(":fullscreen");
  const today = signal(dailySeed(new Date()));
  // A timer would miss a midnight that the device slept through.
  engine.on("frame", () => {
    today.value = dailySeed(new Date());
  });
  return {
    fullscreen: following(host, "fullscreenchange", isFullscreen),
    prefersLessMotion: following(motion, "change", () => motion.matches),
    outdated: following(update, "change", () => update.ready),
    today,
  };
}
