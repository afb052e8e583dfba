// Replays, levels and saves coming in: dropped, pasted or in the page's address.

import type { ErrorCode } from "../../api.ts";
import { asFailure } from "../../failure.ts";
import { isTextField } from "../../page.ts";
import { readLink } from "../../saves/link.ts";
import type { App } from "./app.ts";
import { withLater } from "./load-later.ts";

/** Returns whether the text held a share link, good or bad. */
function openLink(app: App, text: string): boolean {
  let code: ErrorCode = "replay";
  try {
    const replay = readLink(text);
    code = "level";
    const level = readLink(text, "level");
    const challenge = /(#|%23)beat(=|%3D)/i.test(text);
    // Only the server's own page is reached by a short link.
    const run = app.standalone && app.attributes.server && /\/r\/([a-z\d]+)(?:[?#\s]|$)/i.exec(text)?.[1];
    if (replay) app.engine.loadReplay(replay).catch(app.fail);
    else if (level || text.includes("#daily-shot"))
      void app.tricks.use((desk) => (level ? desk.receive(level) : desk.showDaily()));
    else if (challenge) void withLater(app, (later) => later.openChallenge(app, text));
    else if (run && !text.includes("#room")) void withLater(app, (later) => later.openPostedRun(app, run));
    else return false;
    app.arriving = !replay;
  } catch (error) {
    app.fail(asFailure(code, error));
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
    if (file) void withLater(app, (later) => later.openFile(app, file));
    else if (!openLink(app, data?.getData("text") ?? "")) app.say(app.t("notice.notALink"));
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
      if (activeElement && !isTextField(activeElement) && app.engine.phase !== "playing")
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
