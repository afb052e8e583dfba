// What begins once the later menus are in.

import { effect } from "@preact/signals";
import latinLetters from "shardwake-font/latin";
import nameLetters from "shardwake-font/names";
import type { HostStorage } from "../../api.ts";
import { windowOf } from "../../page.ts";
import { HostSync } from "../../saves/host.ts";
import type { SaveStore } from "../../saves/store.ts";
import { laterStyles } from "../../screens/styles/later.ts";
import { useTypeface } from "../../typeface.ts";
import type { App } from "../app/app.ts";
import { boardsOf } from "./posting.tsx";

export function arrive(app: App): void {
  app.addStyles(laterStyles, app.signal);
  void useTypeface(app.host, "Shardwake Latin", latinLetters, app.signal); // For names.
  void useTypeface(app.host, "Shardwake Names", nameLetters, app.signal);
  // Each server is sent what was waiting for it.
  app.signal.addEventListener(
    "abort",
    effect(() => void boardsOf(app)),
  );
}

export function keepWithHost(app: App, saves: SaveStore, storage: HostStorage): void {
  const sync = new HostSync(saves, storage, {
    onLoaded() {
      app.engine.muted ||= saves.settings.muted;
    },
    onUnreadable: app.fail,
  });
  const use = new AbortController();
  const { signal } = use;
  const page = app.host.ownerDocument;
  page.addEventListener("visibilitychange", () => sync.sync(page.hidden), { signal });
  windowOf(app.host).addEventListener("pagehide", () => sync.flush(), { signal });
  const stop = effect(() => void (app.saves !== saves && use.abort()));
  app.signal.addEventListener("abort", () => use.abort(), { signal });
  const close = () => {
    queueMicrotask(stop);
    sync.close();
  };
  if (signal.aborted) close();
  else signal.addEventListener("abort", close);
}
