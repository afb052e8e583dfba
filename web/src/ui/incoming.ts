// Replays and saves coming in: dropped, pasted or in the page's address.

import { maxReplayBytes } from "../engine/run-options.ts";
import { looksLikeSave } from "../saves/format.ts";
import { readLink } from "../saves/link.ts";
import type { App } from "./app.ts";
import { withLater } from "./load-later.ts";
import { isTyping } from "./menu-input.ts";
import { notices } from "./words/first.ts";

export const bytesOf = async (blob: Blob) => new Uint8Array(await blob.arrayBuffer());

/** Opens a replay, or imports a save: a file's contents say which, since its name may have been changed. */
export async function openFile(app: App, file: File): Promise<void> {
  try {
    if (looksLikeSave(await bytesOf(file.slice(0, 256))))
      return await withLater(app, (later) => later.importSave(app, file));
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

/** With `linkSeen`, the link in the address is one that the player has already gone on from. */
export function acceptIncoming(app: App, linkSeen: boolean): void {
  const { host, layer, signal } = app;
  const offered = ({ dataTransfer }: DragEvent) =>
    dataTransfer?.types.some((type) => type === "Files" || type === "text/uri-list");
  const receive = (event: Event, data: DataTransfer | null) => {
    layer.classList.remove("dropping");
    const file = data?.files[0];
    if (file) void openFile(app, file);
    else if (!openLink(app, data?.getData("text") ?? "")) app.say(notices.notALink);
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
  host.ownerDocument.addEventListener(
    "paste",
    (event) => {
      const { activeElement } = app.root;
      if (activeElement && !isTyping(activeElement) && app.engine.state.phase !== "playing")
        receive(event, event.clipboardData);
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
  if (!linkSeen) openAddress();
}
