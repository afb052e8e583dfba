// Downloads. The export is in the first download, since it is the last resort of a page whose other files are gone.

import type { LabelId } from "../../messages.ts";
import { windowOf } from "../../page.ts";
import { writeSave } from "../../saves/format.ts";
import type { App } from "./app.ts";

/** A sandboxed frame drops a download without a word to the script that began it. */
function downloadWarning(host: Element): LabelId | undefined {
  let view = windowOf(host);
  for (; view.frameElement; view = windowOf(view.frameElement)) {
    const frame = view.frameElement as HTMLIFrameElement;
    if (frame.hasAttribute("sandbox") && !frame.sandbox.contains("allow-downloads"))
      return "notice.noDownloads";
  }
  // The frame of another origin cannot be looked at.
  return view === view.top ? undefined : "notice.perhapsNoDownloads";
}

export function download(app: App, name: string, contents: BlobPart): void {
  const href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  const warning = downloadWarning(app.host);
  if (warning) app.say(app.t(warning));
  // A browser may read the address long after the click, as when it first asks where to save.
  app.signal.addEventListener("abort", () => URL.revokeObjectURL(href));
}

export async function exportSave(app: App): Promise<void> {
  app.runs.keepUp();
  const archive = await app.saves.archive();
  download(app, "shardwake-save.json", `${writeSave(archive, 2)}\n`);
  const count = archive.save.scores.length - archive.replays.size;
  if (!archive.whole) app.say(app.t("notice.replaysLeftOut", { count }));
}
