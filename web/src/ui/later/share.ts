// Sharing a run as a link or a file.

import { linkBase } from "../../link-base.ts";
import { makeLink, maxLinkLength } from "../../saves/link.ts";
import type { Board } from "../../saves/scores.ts";
import type { App } from "../app.ts";
import { h } from "../dom.ts";
import { download } from "../files.ts";
import type { Screen } from "../menus.ts";
import { linkField } from "../parts/link-field.ts";
import { action, dialog, primary, runBadges } from "../parts/widgets.ts";
import { common } from "../words/first.ts";
import { share as words } from "../words/later.ts";

/** Many chat programs cut a message off at about this many characters. */
const chatLength = 2000;

export function shareScreen(
  app: App,
  replay: Uint8Array<ArrayBuffer>,
  run: { board: Board; score: number; assisted: boolean; practice?: boolean },
): () => Screen {
  const { board, score } = run;
  const link = makeLink(linkBase(app.attributes), replay);
  // A link to a file on this disk, or to a frame with no address, would be of no use to anyone else.
  const linkable = /^https?:/.test(link) && link.length <= maxLinkLength;
  const saveFile = () => download(app, `shardwake-${board}-${score}.swrp`, replay);

  return () => {
    const { field, copy } = linkField(app, link, words);
    return {
      element: dialog(
        words.heading,
        h("p", "dim", words.about(board, score)),
        h("div", "row badges", ...runBadges(run)),
        linkable && field,
        linkable && link.length > chatLength && h("small", "dim", words.longLink),
        h(
          "div",
          "row",
          linkable && primary(copy, words.copy),
          linkable ? action(words.saveFile, saveFile) : primary(saveFile, words.saveFile),
          action(common.close, () => app.menus.pop()),
        ),
      ),
    };
  };
}
