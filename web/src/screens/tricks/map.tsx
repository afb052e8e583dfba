// The built-in levels, chapter by chapter, and the player's own.

import type { VNode } from "preact";
import type { LevelData } from "../../levels/level.ts";
import type { LabelId } from "../../messages.ts";
import { Badge, Button, PlayerName, Primary } from "../../widgets/buttons.tsx";
import { Sheet } from "../../widgets/frames.tsx";
import { Icon } from "../../widgets/icon.tsx";
import { useWords } from "../../widgets/words.ts";
import { GlyphTool, Stars } from "./parts.tsx";
import { Picture } from "./picture.tsx";

const chapterLength = 10;

export interface MapEntry {
  id: string;
  level: LevelData;
  stars: number;
  open: boolean;
}

interface MapProps {
  entries: MapEntry[];
  /** Where focus starts. */
  next: string;
  onPlay(id: string): void;
  onLocked(): void;
  onOwn(): void;
}

export function LevelMap({ entries, next, onPlay, onLocked, onOwn }: MapProps): VNode {
  const t = useWords();
  const chapters = Array.from({ length: entries.length / chapterLength }, (_, index) =>
    entries.slice(index * chapterLength, (index + 1) * chapterLength),
  );
  const total = (some: MapEntry[]) =>
    t("tricks.total", { count: some.reduce((sum, { stars }) => sum + stars, 0), most: 3 * some.length });
  const tile = ({ id, level, stars, open }: MapEntry) => (
    <Button
      key={id}
      class="level"
      first={id === next}
      aria-disabled={!open || undefined}
      onClick={() => (open ? onPlay(id) : onLocked())}
    >
      <Picture level={level} />
      <b>{level.title}</b> {open ? <Stars count={stars} /> : <Icon name="lock" />}
    </Button>
  );
  const beside = (
    <>
      <Badge tone="gold">{total(entries)}</Badge>
      <Button onClick={onOwn}>{t("tricks.own")}</Button>
    </>
  );
  return (
    <Sheet title={t("board.trick")} beside={beside}>
      {chapters.map((chapter, index) => (
        <section key={chapter[0]?.id} class="chapter">
          <h3>
            <span>{t(`chapter.${index + 1}` as LabelId)}</span> <span>{total(chapter)}</span>
          </h3>
          <div class="levels">{chapter.map(tile)}</div>
        </section>
      ))}
    </Sheet>
  );
}

export interface OwnEntry {
  id: string;
  level: LevelData;
  own: boolean;
  stars: number;
}

interface OwnProps {
  entries: OwnEntry[];
  onNew(): void;
  onOpenFile(): void;
  onPlay(entry: OwnEntry): void;
  onEdit(entry: OwnEntry): void;
  onRemove(entry: OwnEntry): void;
}

export function OwnLevels({ entries, ...props }: OwnProps): VNode {
  const t = useWords();
  function tile(entry: OwnEntry): VNode {
    const { id, level, own, stars } = entry;
    const title = level.title || t("tricks.untitled");
    return (
      <div key={id} class="kept">
        <Button class="level" onClick={() => (own ? props.onEdit : props.onPlay)(entry)}>
          <Picture level={level} />
          <b>
            <PlayerName name={title} />
          </b>{" "}
          {own ? <small>{t(level.best ? "tricks.ready" : "tricks.draft")}</small> : <Stars count={stars} />}
        </Button>
        <div class="row">
          {!own && (
            <GlyphTool
              name="edit"
              label={t("tricks.changeNamed", { title })}
              onClick={() => props.onEdit(entry)}
            />
          )}
          <GlyphTool
            name="remove"
            label={t("tricks.removeNamed", { title })}
            onClick={() => props.onRemove(entry)}
          />
        </div>
      </div>
    );
  }
  function group(label: LabelId, own: boolean): VNode | false {
    const some = entries.filter((entry) => entry.own === own);
    return (
      some.length > 0 && (
        <section class="chapter">
          <h3>{t(label)}</h3>
          <div class="levels">{some.map(tile)}</div>
        </section>
      )
    );
  }
  return (
    <Sheet title={t("tricks.own")}>
      <div class="row">
        <Primary onClick={props.onNew}>{t("tricks.new")}</Primary>
        <Button onClick={props.onOpenFile}>{t("tricks.openFile")}</Button>
      </div>
      {entries.length === 0 && <p class="empty dim">{t("tricks.noneYet")}</p>}
      {group("tricks.made", true)}
      {group("tricks.received", false)}
    </Sheet>
  );
}
