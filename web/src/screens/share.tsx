// Sharing a whole replay as a link or a file.

import type { VNode } from "preact";
import type { Board } from "../saves/scores.ts";
import { Button, Primary } from "../widgets/buttons.tsx";
import { useLinkField } from "../widgets/copying.tsx";
import { Dialog } from "../widgets/frames.tsx";
import { useMenus } from "../widgets/menus.tsx";
import { useWords } from "../widgets/words.ts";
import { boardName } from "./figures.ts";
import { RunBadges, type RunMarks } from "./parts.tsx";

/** Many chat programs cut a message off at about this many characters. */
const chatLength = 2000;

export interface SharedRun extends RunMarks {
  board: Board;
  score: number;
}

interface ShareProps {
  run: SharedRun;
  /** Empty if none would be of use. */
  link: string;
  say(text: string): void;
  onSaveFile(): void;
}

export function Share({ run, link, say, onSaveFile }: ShareProps): VNode {
  const t = useWords();
  const [field, copy] = useLinkField(link, t("share.link"), say);
  const Save = link ? Button : Primary;
  const { board, score } = run;
  return (
    <Dialog label={t("share.replayHeading")}>
      <p class="dim">
        {board === "duel" ? t("share.aboutDuel") : t("share.about", { board: boardName(t, board), score })}
      </p>
      <div class="row badges">
        <RunBadges {...run} />
      </div>
      {link && field}
      {link.length > chatLength && <small class="dim">{t("share.longLink")}</small>}
      <div class="row">
        {link && <Primary onClick={copy}>{t("link.copy")}</Primary>}
        <Save onClick={onSaveFile}>{t("share.saveFile")}</Save>
        <Button onClick={useMenus().pop}>{t("common.close")}</Button>
      </div>
    </Dialog>
  );
}
