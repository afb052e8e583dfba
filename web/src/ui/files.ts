// Downloads. The export is in the first download, since it is the last resort of a page whose other files are gone.

import { downloadWarning } from "../element/download-policy.ts";
import { writeSave } from "../saves/format.ts";
import type { App } from "./app.ts";
import { h } from "./dom.ts";
import { notices } from "./words/first.ts";

export function download(app: App, name: string, contents: BlobPart): void {
  const href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  h("a", { href, download: name }).click();
  const warning = downloadWarning(app.host);
  if (warning) app.say(warning);
  // A browser may read the address long after the click, as when it first asks where to save.
  app.signal.addEventListener("abort", () => URL.revokeObjectURL(href));
}

export async function exportSave(app: App): Promise<void> {
  app.runs.keepUp();
  const archive = await app.saves.archive();
  download(app, "shardwake-save.json", `${writeSave(archive, 2)}\n`);
  if (!archive.whole) app.say(notices.replaysLeftOut(archive.save.scores.length - archive.replays.size));
}
