// Reloading the page into the site's latest build, without losing the run or anything that is not saved.

import type { App } from "./app.ts";
import { exportSave } from "./files.ts";

/** A reload takes scripts from the HTTP cache, and shardwake.js names the files of one build. */
async function refreshScript(): Promise<void> {
  const script = import.meta.url.replace(/[^/]*$/, "shardwake.js");
  if (script.startsWith("http")) await (await fetch(script, { cache: "reload" })).arrayBuffer();
}

/** What a reload would lose, in words. */
async function losses({ runs, saves, engine, t }: App): Promise<string> {
  runs.keepUp();
  await saves.replays.settled();
  const runEnds = runs.live && !runs.keepable && !engine.run.online;
  return [saves.unsaved && t("reload.saveLost"), runEnds && t("reload.runLost")].filter(Boolean).join(" ");
}

export async function loadNewVersion(app: App): Promise<void> {
  const { t } = app;
  const from = app.menus.top;
  try {
    await app.update.fetch();
    await refreshScript();
  } catch {
    return app.say(t("notice.noConnection"));
  }
  const lost = await losses(app);
  // The player may have gone on to something else meanwhile.
  if (app.signal.aborted || app.menus.top !== from) return;
  const reload = () => location.reload();
  if (!lost) return reload();
  app.ask(
    t("reload.ask"),
    lost,
    [app.saves.unsaved && [t("common.export"), () => exportSave(app)], [t("reload.anyway"), reload]],
    t("common.back"),
  );
}

/** For a file that the player has asked for and has not come. A browser remembers a failed import until it reloads. */
export function offerReload(app: App): void {
  const { engine, runs, menus, t } = app;
  if (app.signal.aborted || menus.screen?.ariaLabel === t("reload.missing")) return;
  engine.pause();
  const kept = runs.live && runs.keepable && runs.keep();
  const why = kept ? `${t("reload.why")} ${t("reload.runKept")}` : t("reload.why");
  app.ask(t("reload.missing"), why, [[t("reload.confirm"), () => loadNewVersion(app)]], t("reload.notNow"));
}
