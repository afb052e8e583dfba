// Downloads the inspector when it is first asked for, and keeps the menus off the game while it is open.
import type { App } from "./app.ts";
import { offerReload } from "./new-version.ts";

export function inspectorSwitch(getApp: () => App): () => void {
  let close: (() => void) | undefined;
  let loading = false;

  async function open(app: App): Promise<void> {
    const { engine, root, menus } = app;
    const { stage } = menus;
    const [inspector] = await Promise.all([import("../../inspector/index.ts"), engine.loadLateCode()]).catch(
      () => [],
    );
    if (app.signal.aborted) return;
    if (!inspector) return offerReload(app);
    if (engine.run.online) return app.say(app.t("notice.noInspectorOnline"));

    const hideMenus = () => {
      stage.hidden = engine.phase !== "replay";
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
