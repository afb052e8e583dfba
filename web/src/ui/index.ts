// Mounts everything that lies over the canvas. The engine's phase decides which screen is up, so the menus are
// right whether a run was started by the player or by the host page.

import { dailySeed } from "../engine/run-options.ts";
import type { UiContext } from "../engine/types.ts";
import type { App } from "./app.ts";
import { keysInUse } from "./bindings.ts";
import { type Child, h } from "./dom.ts";
import type { Earnings } from "./earnings.ts";
import { toggleFullscreen } from "./fullscreen.ts";
import { acceptIncoming } from "./incoming.ts";
import { inspectorSwitch } from "./inspector-switch.ts";
import { Labels } from "./labels.ts";
import { ifLater, loadAfterFirstFrame } from "./load-later.ts";
import { isShortcut, isTyping, latinLetter, listenToMenuInput } from "./menu-input.ts";
import { Menus } from "./menus.ts";
import { Notices } from "./notices.ts";
import { OnlineDoor } from "./online-door.ts";
import { ghostScore } from "./parts/ghost-score.ts";
import { refreshLegends } from "./parts/legend.ts";
import { readout } from "./parts/readout.ts";
import { pauseButton } from "./parts/tools.ts";
import { followPhase } from "./phases.ts";
import { applyPrompts, applySettings, setMuted, systemMotionQuery } from "./preferences.ts";
import { keepInRegions } from "./regions.ts";
import { returnAfterReload } from "./reload.ts";
import { Runs } from "./runs.ts";
import { Saving } from "./saving.ts";
import { styles } from "./styles/index.ts";
import { touchControls } from "./touch.ts";
import { notices as words } from "./words/first.ts";

export function mountUi(context: UiContext): OnlineDoor {
  const { root, engine, attributes, signal } = context;
  const layer = h("div", { class: "ui", lang: "en" });
  const stage = h("div");
  const notices = new Notices(engine, signal);
  const say = (...message: Child[]) => notices.say(...message);
  const fail = (error: unknown) => {
    if (signal.aborted || !(error instanceof Error) || error.name === "AbortError") return;
    say(error.message);
    context.reportError(error);
  };
  const onEarned = (news: Earnings) => {
    for (const id of news.achievements) context.reportAchievement(id);
    // The results list it themselves.
    if (app.runs.live) void ifLater(app, (later) => later.announce(app, news));
  };
  const saving = new Saving(() => app, say);

  const app: App = {
    ...context,
    layer,
    menus: new Menus(root, stage, engine.canvas),
    labels: new Labels(),
    runs: new Runs({ engine, attributes, say, fail, onEarned, saves: () => app.saves }),
    door: new OnlineDoor(() => app),
    saves: saving.open(attributes.storageKey),
    say,
    fail,
    changeSettings(change) {
      app.saves.changeSettings(change);
      applySettings(app);
    },
    closeReplay: () => phases.closeReplay(),
    showTitle: () => phases.showTitle(),
    toggleInspector: inspectorSwitch(() => app, stage),
  };

  const gauge = h("div", "safe");
  const pause = pauseButton(app);
  const touch = touchControls(app);
  const tags = h("div", "tags", ghostScore(app), saving.notice);
  layer.append(
    h(
      "div",
      { class: "frame", "data-drop": words.dropHere },
      touch,
      gauge,
      pause,
      readout(app),
      stage,
      tags,
      notices.element,
    ),
  );
  context.addStyles(styles, signal);
  context.box.append(layer);
  signal.addEventListener("abort", () => layer.remove());

  engine.muted ||= attributes.muted || app.saves.settings.muted;
  applySettings(app);
  listenToMenuInput(app);
  listenToShortcuts(app);
  followChanges(app, saving);
  const phases = followPhase(app, pause);
  keepInRegions(app, { gauge, stage, pause, touch, tags, notices: notices.element });
  acceptIncoming(app, returnAfterReload(app));
  app.door.answerLinks();
  loadAfterFirstFrame(app);
  // Even a page of its own may be in a frame, where taking focus would take it from the page around.
  if (context.standalone && (window.top === window || document.hasFocus())) app.menus.focus();
  return app.door;
}

/** Keeps up with what changes behind the menus' back: the device, the host, the system and other tabs. */
function followChanges(app: App, saving: Saving): void {
  const { engine, attributes, menus, signal } = app;
  const relabel = () => {
    applyPrompts(app);
    refreshLegends(app);
  };
  const reapply = () => {
    applySettings(app);
    if (!isTyping(menus.cursor)) menus.refresh();
  };
  engine.on("start", () => engine.run.daily && ifLater(app, (later) => later.announceDaily(app)));
  // A timer would miss a midnight that the device slept through.
  let today = dailySeed(new Date());
  engine.on("frame", () => {
    if (today === dailySeed(new Date())) return;
    today = dailySeed(new Date());
    reapply();
  });
  engine.on("unstarted", app.fail);
  engine.on("device", relabel);
  app.update.addEventListener("change", () => menus.top?.element.matches(".title") && menus.refresh(), {
    signal,
  });
  engine.on("outdated", () => {
    if (!app.update.ready) app.say(words.siteUpdated);
    app.update.announce();
  });
  engine.on("muted", () => menus.refresh());
  engine.on("gamepads", () => {
    applyPrompts(app);
    menus.refresh();
  });
  void app.labels.readLayout().then(() => signal.aborted || relabel());
  app.host.addEventListener("keydown", (event) => app.labels.learn(event) && relabel(), {
    signal,
    capture: true,
  });
  matchMedia(systemMotionQuery).addEventListener("change", reapply, { signal });
  saving.follow(reapply);
  attributes.addEventListener("change", reapply, { signal });
}

/** Keys that work on any screen and in flight, unless the player has bound them to something. */
function listenToShortcuts(app: App): void {
  const { engine, box, signal } = app;
  const shortcuts: Record<string, () => void> = {
    m: () => setMuted(app, !engine.muted),
    f: () => toggleFullscreen(app),
    Backquote: () => app.toggleInspector(),
  };
  box.addEventListener(
    "keydown",
    (event) => {
      const shortcut = shortcuts[event.code] ?? shortcuts[latinLetter(event)];
      if (
        !shortcut ||
        event.repeat ||
        event.defaultPrevented ||
        isShortcut(event) ||
        isTyping(app.root.activeElement)
      )
        return;
      if (keysInUse(app.saves.settings.bindings, engine.run.localPlayers).includes(event.code)) return;
      event.preventDefault();
      shortcut();
    },
    { signal },
  );
}
