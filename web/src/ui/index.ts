// Mounts everything that lies over the canvas. The engine's phase decides which screen is up, so the menus are
// right whether a run was started by the player or by the host page.

import type { UiContext } from "../engine/types.ts";
import { SaveStore } from "../saves/store.ts";
import type { App } from "./app.ts";
import { keysInUse } from "./bindings.ts";
import { h } from "./dom.ts";
import { acceptIncoming } from "./files.ts";
import { toggleFullscreen, watchSafeArea } from "./fullscreen.ts";
import { inspectorSwitch } from "./inspector-switch.ts";
import { Labels } from "./labels.ts";
import { isShortcut, isTyping, listenToMenuInput } from "./menu-input.ts";
import { Menus } from "./menus.ts";
import { Notices } from "./notices.ts";
import { refreshLegends } from "./parts/legend.ts";
import { pauseButton } from "./parts/tools.ts";
import { applyPrompts, applySettings, setMuted, systemMotionQuery } from "./preferences.ts";
import { Runs } from "./runs.ts";
import { pauseScreen } from "./screens/pause.ts";
import { replayScreen } from "./screens/replay.ts";
import { resultsScreen } from "./screens/results.ts";
import { titleScreen } from "./screens/title.ts";
import { styles } from "./styles/index.ts";
import { touchControls } from "./touch.ts";

export function mountUi(context: UiContext): void {
  const { root, engine, attributes, signal } = context;
  const layer = h("div", { class: "ui", lang: "en" });
  const stage = h("div");
  const notices = new Notices(engine, signal);
  const say = (message: string) => notices.say(message);
  const fail = (error: unknown) => {
    if (signal.aborted || !(error instanceof Error) || error.name === "AbortError") return;
    say(error.message);
    context.reportError(error);
  };
  const openSaves = () => new SaveStore(attributes.storageKey, () => localStorage, say);

  const app: App = {
    ...context,
    layer,
    menus: new Menus(root, stage, engine.canvas),
    labels: new Labels(),
    runs: new Runs({ engine, attributes, signal, say, fail, saves: () => app.saves }),
    saves: openSaves(),
    say,
    fail,
    changeSettings(change) {
      app.saves.changeSettings(change);
      applySettings(app);
    },
    toggleInspector: inspectorSwitch(() => app, stage),
  };

  const gauge = h("div", "safe");
  const pause = pauseButton(app);
  gauge.append(pause);
  layer.append(h("div", "frame", touchControls(app), gauge, stage, notices.element));
  context.addStyles(styles, signal);
  context.box.append(layer);
  signal.addEventListener("abort", () => layer.remove());

  engine.muted ||= attributes.muted || app.saves.settings.muted;
  applySettings(app);
  watchSafeArea(app, gauge);
  listenToMenuInput(app);
  listenToShortcuts(app);
  followChanges(app, openSaves);
  followPhase(app, pause);
  acceptIncoming(app);
  // Even a page of its own may be in a frame, where taking focus would take it from the page around.
  if (context.standalone && (window.top === window || document.hasFocus())) app.menus.focus();
}

function followPhase(app: App, pause: HTMLElement): void {
  const { engine, menus, signal } = app;
  const title = titleScreen(app);
  const show = () => {
    const { phase } = engine.state;
    pause.hidden = phase !== "playing";
    if (phase === "menu") menus.reset(title);
    else if (phase === "paused") menus.reset(pauseScreen(app));
    else if (phase === "over") menus.reset(resultsScreen(app));
    else if (phase === "replay") menus.reset(replayScreen(app));
    else menus.reset();
    applyPrompts(app);
  };
  engine.on("phase", show);
  show();
  // Focus that reaches the canvas from outside, as by the element's focus(), belongs to the open menu.
  engine.canvas.addEventListener("focus", () => menus.top && menus.focus(), { signal });
}

/** Keeps up with what changes behind the menus' back: the device, the host, the system and other tabs. */
function followChanges(app: App, openSaves: () => SaveStore): void {
  const { engine, attributes, menus, signal } = app;
  const relabel = () => {
    applyPrompts(app);
    refreshLegends(app);
  };
  const reapply = () => {
    applySettings(app);
    if (!isTyping(menus.cursor)) menus.refresh();
  };
  engine.on("device", relabel);
  engine.on("muted", () => menus.refresh());
  engine.on("gamepads", () => menus.refresh());
  void app.labels.readLayout().then(() => signal.aborted || relabel());
  app.host.addEventListener("keydown", (event) => app.labels.learn(event) && relabel(), {
    signal,
    capture: true,
  });
  matchMedia(systemMotionQuery).addEventListener("change", reapply, { signal });
  window.addEventListener("storage", () => app.saves.synchronise() && reapply(), { signal });
  attributes.addEventListener(
    "change",
    () => {
      if (attributes.storageKey !== app.saves.key) app.saves = openSaves();
      reapply();
    },
    { signal },
  );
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
      const shortcut = shortcuts[event.code] ?? shortcuts[event.key.toLowerCase()];
      if (
        !shortcut ||
        event.repeat ||
        event.defaultPrevented ||
        isShortcut(event) ||
        isTyping(event.composedPath()[0])
      )
        return;
      if (keysInUse(app.saves.settings.bindings, engine.run.players).includes(event.code)) return;
      event.preventDefault();
      shortcut();
    },
    { signal },
  );
}
