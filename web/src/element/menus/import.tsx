// Files that the player brings. A save is imported whole or not at all, and after asking if it would cost any scores.

import { maxLevelBytes } from "../../engine/bridge.ts";
import { maxReplayBytes } from "../../engine/run-options.ts";
import { checkSaveSize, looksLikeSave, readSaveFile } from "../../saves/format.ts";
import type { Archive } from "../../saves/save.ts";
import type { Score } from "../../saves/scores.ts";
import { planImport } from "../../saves/transfer.ts";
import { ImportQuestion } from "../../screens/import.tsx";
import type { App } from "../app/app.ts";
import { exportSave } from "../app/files.ts";

const bytesOf = async (blob: Blob) => new Uint8Array(await blob.arrayBuffer());

/** `agreed` is what the player has agreed to lose. Another tab may have changed the tables since they did. */
async function takeIn(app: App, file: Archive, agreed: Score[] = []): Promise<void> {
  const { engine, menus, saves, t } = app;
  const { result, added, dropped } = planImport(saves, file);
  if (dropped.some(({ id }) => !agreed.some((entry) => entry.id === id))) {
    const confirm = () => {
      menus.pop();
      takeIn(app, file, dropped).catch(app.fail);
    };
    engine.pause();
    menus.push(<ImportQuestion dropped={dropped} onExport={() => exportSave(app)} onImport={confirm} />);
  } else if (await saves.adopt(result)) {
    engine.muted = app.attributes.muted || saves.settings.muted;
    const counts = { scores: added.length, runs: result.unfinished.length };
    app.say(saves.blocked ? t("import.forVisit") : t("import.done", counts));
  } else {
    throw new Error(t("import.noRoom"));
  }
}

export async function importSave(app: App, file: File): Promise<void> {
  try {
    checkSaveSize(file.size);
    const archive = readSaveFile(await bytesOf(file));
    if (!app.signal.aborted) await takeIn(app, archive);
  } catch (error) {
    app.fail(error);
  }
}

/** Opens a replay or a level, or imports a save: a file's contents say which, since its name may have been changed. */
export async function openFile(app: App, file: File): Promise<void> {
  try {
    const head = await bytesOf(file.slice(0, maxLevelBytes + 1));
    // In UTF-16 each letter has a zero beside it. The level's reader says what to do about that.
    if (
      new TextDecoder()
        .decode(head)
        .replaceAll("\0", "")
        .match(/"format"\s*:\s*"shardwake-level"/)
    )
      return await app.tricks.use((desk) => desk.receiveFile(head));
    if (looksLikeSave(await bytesOf(file.slice(0, 256)))) return await importSave(app, file);
    const bytes = await bytesOf(file.slice(0, maxReplayBytes + 1));
    if (!app.signal.aborted) await app.engine.loadReplay(bytes);
  } catch (error) {
    app.fail(error);
  }
}

export function chooseFile(app: App, use: (app: App, file: File) => void): void {
  if (navigator.userActivation?.isActive === false) {
    app.say(app.t("import.needsGesture"));
    return;
  }
  const input = Object.assign(document.createElement("input"), { type: "file", hidden: true });
  input.addEventListener("change", () => input.files?.[0] && use(app, input.files[0]));
  // It is no business of the page's, nor a press in a menu.
  input.addEventListener("click", (event) => event.stopPropagation());
  // iOS collects an input that is not in the page while its chooser is open, and then it never reports.
  app.layer.querySelector("input[type=file]")?.remove();
  app.layer.append(input);
  input.click();
}
