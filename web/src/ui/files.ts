// Replays and saves coming in (chosen, dropped, pasted or in the page's address) and going out as downloads.

import { maxReplayBytes } from "../engine/run-options.ts";
import { checkSaveSize, looksLikeSave } from "../saves/format.ts";
import { readLink } from "../saves/link.ts";
import type { App } from "./app.ts";
import { h } from "./dom.ts";
import { isTyping } from "./menu-input.ts";
import { applySettings } from "./preferences.ts";

export function download(app: App, name: string, contents: BlobPart): void {
  const href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  h("a", { href, download: name }).click();
  // A browser may read the address long after the click, as when it first asks where to save.
  app.signal.addEventListener("abort", () => URL.revokeObjectURL(href));
}

export function chooseFile(app: App, use: (app: App, file: File) => void): void {
  if (navigator.userActivation?.isActive === false) {
    app.say("The browser opens files only for a key, a click or a tap.");
    return;
  }
  const input = h("input", { type: "file" });
  input.addEventListener("change", () => input.files?.[0] && use(app, input.files[0]));
  input.click();
}

const bytesOf = async (blob: Blob) => new Uint8Array(await blob.arrayBuffer());

export async function importSave(app: App, file: File): Promise<void> {
  try {
    checkSaveSize(file.size);
    app.saves.import(await bytesOf(file));
    if (app.signal.aborted) return;
    applySettings(app);
    app.engine.muted = app.attributes.muted || app.saves.settings.muted;
    app.menus.refresh();
    app.say("Save imported. Its scores have joined yours.");
  } catch (error) {
    app.fail(error);
  }
}

/** Opens a replay, or imports a save: a file's contents say which, since its name may have been changed. */
export async function openFile(app: App, file: File): Promise<void> {
  try {
    if (looksLikeSave(await bytesOf(file.slice(0, 256)))) return await importSave(app, file);
    const bytes = await bytesOf(file.slice(0, maxReplayBytes + 1));
    if (!app.signal.aborted) await app.engine.loadReplay(bytes);
  } catch (error) {
    app.fail(error);
  }
}

/** Returns whether the text held a share link, good or bad. */
function openLink(app: App, text: string): boolean {
  try {
    const replay = readLink(text);
    if (!replay) return false;
    app.engine.loadReplay(replay).catch(app.fail);
  } catch (error) {
    app.fail(error);
  }
  return true;
}

/** Of several games on a page, only the first opens the link that the page was reached by. */
let linkReader: App | undefined;

export function acceptIncoming(app: App): void {
  const { host, layer, signal } = app;
  const offered = ({ dataTransfer }: DragEvent) =>
    dataTransfer?.types.some((type) => type === "Files" || type === "text/uri-list");
  const receive = (event: Event, data: DataTransfer | null) => {
    layer.classList.remove("dropping");
    const file = data?.files[0];
    if (file) void openFile(app, file);
    else if (!openLink(app, data?.getData("text") ?? ""))
      app.say("That is not a link to a Shardwake replay.");
    event.preventDefault();
  };
  host.addEventListener(
    "dragover",
    (event) => {
      if (!offered(event)) return;
      event.preventDefault();
      layer.classList.add("dropping");
    },
    { signal },
  );
  host.addEventListener("dragleave", () => layer.classList.remove("dropping"), { signal });
  host.addEventListener("drop", (event) => offered(event) && receive(event, event.dataTransfer), { signal });
  // A paste goes to the document unless there is a text selection in the element.
  document.addEventListener(
    "paste",
    (event) => {
      const { activeElement } = app.root;
      if (activeElement && !isTyping(activeElement)) receive(event, event.clipboardData);
    },
    { signal },
  );

  if (linkReader) return;
  linkReader = app;
  signal.addEventListener("abort", () => {
    linkReader = undefined;
  });
  // A chat program may have percent-encoded the "#" too, which puts the replay before the fragment.
  const openAddress = () => openLink(app, location.href);
  window.addEventListener("hashchange", openAddress, { signal });
  openAddress();
}
