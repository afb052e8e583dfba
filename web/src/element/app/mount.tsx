// Makes the app of one game, and starts each part of the interface.

import { signal } from "@preact/signals";
import { Labels } from "../../engine/labels.ts";
import { explain } from "../../messages.ts";
import type { Earnings } from "../../runs/earnings.ts";
import { isDailyVoyage, Runs } from "../../runs/runs.ts";
import { Watched } from "../../watched.ts";
import { Question } from "../../widgets/frames.tsx";
import { Menus } from "../../widgets/menus.tsx";
import { Notices } from "../../widgets/notices.tsx";
import type { App, UiContext } from "./app.ts";
import { acceptIncoming } from "./incoming.ts";
import { inspectorSwitch } from "./inspector-switch.ts";
import { ifLater, loadAfterFirstFrame, withLater } from "./load-later.ts";
import { listenToMenuInput, listenToShortcuts } from "./menu-input.ts";
import { OnlineDoor } from "./online-door.ts";
import { showOverlay } from "./overlay.tsx";
import { followPhase } from "./phases.tsx";
import { applyPreferences } from "./preferences.ts";
import { keepInRegions } from "./regions.ts";
import { returnAfterReload } from "./reload.ts";
import { followHostStorage, watchSaves } from "./saving.ts";
import { watchSurroundings } from "./surroundings.ts";
import { openTricksWhenNeeded, tricksDoor } from "./tricks-door.ts";

export function mountUi(context: UiContext): [OnlineDoor, App] {
  const { root, host, engine, attributes, update, speech, signal: lifetime } = context;
  const { t } = speech;
  const notices = new Notices(lifetime);
  const { say } = notices;
  const watched = {
    engine: new Watched(engine),
    attributes: new Watched(attributes),
    saves: watchSaves({ ...context, say, t }),
  };
  const frame = signal(0);
  const door = new OnlineDoor(() => app);
  const menus = new Menus(root, engine.canvas, t, lifetime);

  function onEarned(news: Earnings): void {
    for (const id of news.achievements) context.reportAchievement(id);
    // The results list it themselves.
    if (runs.live) void ifLater(app, (later) => later.announce(app, news));
  }

  const app: App = {
    ...context,
    get engine() {
      return watched.engine.value;
    },
    get attributes() {
      return watched.attributes.value;
    },
    get saves() {
      return watched.saves.value;
    },
    get runs() {
      return runs;
    },
    followFrames: () => frame.value,
    surroundings: watchSurroundings(host, engine, update, lifetime),
    layer: Object.assign(document.createElement("div"), { className: "ui" }),
    menus,
    labels: new Labels(t),
    door,
    tricks: tricksDoor(() => app),
    t,
    say,
    ask: (title, text, answers, decline) => menus.push(<Question {...{ title, text, answers, decline }} />),
    fail(error) {
      if (lifetime.aborted || !(error instanceof Error) || error.name === "AbortError") return;
      say(explain(t, error));
      context.reportError(error);
    },
    showTitle: () => showTitle(),
    toggleInspector: inspectorSwitch(() => app),
    arriving: false,
    result() {
      const level = app.tricks.desk.peek()?.known();
      return { ...engine.result(), ...(level && { level, daily: engine.run.daily }) };
    },
    playBoard: async (request = lifetime) =>
      (await withLater(app, (later) => later.playBoard(app, request))) ?? false,
  };
  // It hears of a run's start and end first, so that all else finds it up to date.
  const runs = new Runs(app, onEarned);

  for (const change of ["phase", "device", "gamepads", "muted"] as const)
    engine.on(change, watched.engine.touch);
  attributes.addEventListener("change", watched.attributes.touch, { signal: lifetime });
  engine.on("frame", () => frame.value++);
  engine.on("start", () => isDailyVoyage(engine.run) && ifLater(app, (later) => later.announceDaily(app)));
  engine.on("unstarted", app.fail);
  engine.on("outdated", () => {
    if (!update.ready) say(t("notice.siteUpdated"));
    update.announce();
  });
  void app.labels.readLayout();
  host.addEventListener("keydown", (event) => app.labels.learn(event), { signal: lifetime, capture: true });

  engine.muted ||= attributes.muted || app.saves.settings.muted;
  applyPreferences(app);
  followHostStorage(app);
  showOverlay(app, notices);
  listenToMenuInput(app);
  listenToShortcuts(app);
  const showTitle = followPhase(app);
  keepInRegions(app);
  acceptIncoming(app, returnAfterReload(app));
  door.answerLinks();
  openTricksWhenNeeded(app);
  loadAfterFirstFrame(app);
  // Even a page of its own may be in a frame, where taking focus would take it from the page around.
  if (context.standalone && (window.top === window || document.hasFocus())) menus.focus();
  return [door, app];
}
