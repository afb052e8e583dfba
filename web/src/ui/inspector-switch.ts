// Downloads the inspector when it is first asked for, and keeps the menus off the game while it is open.
import type { App } from "./app.ts";
import { offerReload } from "./new-version.ts";
import { notices } from "./words/first.ts";

export function inspectorSwitch(getApp: () => App, stage: HTMLElement): () => void {
  let close: (() => void) | undefined;
  let loading = false;

  async function open(app: App): Promise<void> {
    const { engine, root, menus } = app;
    const [inspector] = await Promise.all([import("../inspector/index.ts"), engine.loadLateCode()]).catch(
      () => [],
    );
    if (app.signal.aborted) return;
    if (!inspector) return offerReload(app);
    if (engine.run.online) return app.say(notices.noInspectorOnline);

    const hideMenus = () => {
      stage.hidden = engine.state.phase !== "replay";
    };
    const stopHiding = engine.on("phase", () => (engine.run.online ? close?.() : hideMenus()));
    close = inspector.openInspector(app, () => {
      close = undefined;
      stopHiding();
      stage.hidden = false;
      if (root.activeElement) menus.focus();
    });
    hideMenus();
  }

  return () => {
    if (close) return close();
    if (loading) return;
    loading = true;
    void open(getApp()).finally(() => {
      loading = false;
    });
  };
}
