// Sharing a run as a link or a file. The link is always shown too, since a frame may be denied the clipboard
// or downloads without being told.

import { makeLink, maxLinkLength } from "../../saves/link.ts";
import type { Board } from "../../saves/save.ts";
import type { App } from "../app.ts";
import { h } from "../dom.ts";
import { download } from "../files.ts";
import type { Screen } from "../menus.ts";
import { action, dialog, primary } from "../parts/widgets.ts";
import { boardNames, grouped } from "../words.ts";

/** Many chat programs cut a message off at about this many characters. */
const chatLength = 2000;

export function shareScreen(
  app: App,
  replay: Uint8Array<ArrayBuffer>,
  board: Board,
  score: number,
): () => Screen {
  const link = makeLink(location.href, replay);
  // A link to a file on this disk, or to a frame with no address, would be of no use to anyone else.
  const linkable = /^https?:/.test(link) && link.length <= maxLinkLength;
  const saveFile = () => download(app, `shardwake-${board}-${score}.swrp`, replay);

  return () => {
    const field = h("input", {
      class: "field",
      type: "text",
      readonly: true,
      "aria-label": "Link",
      value: link,
    });
    field.addEventListener("focus", () => field.select());
    async function copy(): Promise<void> {
      try {
        await navigator.clipboard.writeText(link);
        app.say("Link copied.");
      } catch {
        field.focus({ preventScroll: true });
        app.say("The browser did not allow copying. The link is selected: copy it by hand.");
      }
    }

    return {
      element: dialog(
        "Share this run",
        h(
          "p",
          "dim",
          `${boardNames[board]}, ${grouped(score)} points. Whoever opens it can watch it, or race your ghost.`,
        ),
        linkable && field,
        linkable &&
          link.length > chatLength &&
          h("small", "dim", "Some chat programs cut a link this long. The file always fits."),
        h(
          "div",
          "row",
          linkable && primary(copy, "Copy link"),
          linkable ? action("Save file", saveFile) : primary(saveFile, "Save file"),
          action("Close", () => app.menus.pop()),
        ),
      ),
    };
  };
}
