// Reloading the page into the site's latest build, without losing the run or anything that is not saved.

import type { App } from "./app.ts";
import { button, type Child } from "./dom.ts";
import { exportSave } from "./files.ts";
import { question } from "./parts/widgets.ts";
import { common, notices, title, reloading as words } from "./words/first.ts";

/** A reload takes scripts from the HTTP cache, and shardwake.js names the files of one build. */
async function refreshScript(): Promise<void> {
  const script = import.meta.url.replace(/[^/]*$/, "shardwake.js");
  if (script.startsWith("http")) await (await fetch(script, { cache: "reload" })).arrayBuffer();
}

/** What a reload would lose, in words. */
async function losses({ runs, saves, engine }: App): Promise<string> {
  runs.keepUp();
  await saves.replays.settled();
  const runEnds = runs.live && !runs.keepable && !engine.run.online;
  return [saves.unsaved && words.whatIsLost, runEnds && words.runLost].filter(Boolean).join(" ");
}

export async function loadNewVersion(app: App): Promise<void> {
  const from = app.menus.current;
  try {
    await app.update.fetch();
    await refreshScript();
  } catch {
    return app.say(notices.noConnection);
  }
  const lost = await losses(app);
  // The player may have gone on to something else meanwhile.
  if (app.signal.aborted || app.menus.current !== from) return;
  const reload = () => location.reload();
  if (!lost) return reload();
  question(
    app,
    words.wouldLose,
    lost,
    common.back,
    app.saves.unsaved && [common.exportSave, () => exportSave(app)],
    [words.anyway, reload],
  );
}

export const newVersionButton = (app: App): Child =>
  app.update.ready && button("button update", () => loadNewVersion(app), title.update);

/** For a file that the player has asked for and has not come. A browser remembers a failed import until it reloads. */
export function offerReload(app: App): void {
  const { engine, runs, menus } = app;
  if (app.signal.aborted || menus.top?.element.ariaLabel === words.missing) return;
  engine.pause();
  const kept = runs.live && runs.keepable && runs.keep();
  const why = kept ? `${words.whyMissing} ${words.runKept}` : words.whyMissing;
  question(app, words.missing, why, words.notNow, [words.reload, () => loadNewVersion(app)]);
}
