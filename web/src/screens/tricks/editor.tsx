// The editor's frame: a bar above the field, and below it what to place or what to do with the chosen.

import type { ComponentChild, VNode } from "preact";
import type { Kind, LevelData, Spot } from "../../levels/level.ts";
import type { Shape } from "../../levels/shapes.ts";
import { Button, Primary, Tool } from "../../widgets/buttons.tsx";
import { Choice, counts, Setting, Switch } from "../../widgets/fields.tsx";
import { Screen, Sheet } from "../../widgets/frames.tsx";
import { useMenus } from "../../widgets/menus.tsx";
import { useWords } from "../../widgets/words.ts";
import { GlyphTool } from "./parts.tsx";

const kinds: Kind[] = ["stone", "marked", "core", "ice", "volatile", "iron", "mirror", "well", "freighter"];
export const operations = [
  "left",
  "right",
  "mirror",
  "flip",
  "copy",
  "size",
  "motion",
  "paint",
  "remove",
] as const;
export type Operation = (typeof operations)[number];

interface EditorProps {
  title: string;
  longestTitle: number;
  field: ComponentChild;
  status: string;
  kind: Kind;
  shape: Shape;
  shapes: Record<Shape, Spot[]>;
  anyChosen: boolean;
  canUndo: boolean;
  canRedo: boolean;
  onTitle(title: string): void;
  onKind(kind: Kind): void;
  onShape(shape: Shape): void;
  onOperation(operation: Operation): void;
  onUndo(): void;
  onRedo(): void;
  onOptions(): void;
  onShare(): void;
  onTest(): void;
}

export function Editor(props: EditorProps): VNode {
  const t = useWords();
  const swatch = (label: string, pressed: boolean, onClick: () => void, picture: VNode) => (
    <Button
      key={label}
      class="tool"
      aria-label={label}
      title={label}
      aria-pressed={pressed}
      onClick={onClick}
    >
      {picture}
    </Button>
  );
  const kindButton = (kind: Kind) =>
    swatch(
      t(`piece.${kind}`),
      kind === props.kind,
      () => props.onKind(kind),
      <svg class="drawing" viewBox="-5 -5 10 10" aria-hidden="true">
        <path data-kind={kind} stroke-width={7} d="M0 0h0" />
        {kind === "mirror" && <path class="face" d="M-4 4l8-8" />}
        {(kind === "marked" || kind === "core") && <path class="cross" d="M-2 0h4M0 -2v4" />}
      </svg>,
    );
  const shapeButton = ([shape, spots]: [Shape, Spot[]]) =>
    swatch(
      t(`shape.${shape}`),
      shape === props.shape,
      () => props.onShape(shape),
      <svg class="shape" viewBox="-28 -28 56 56" aria-hidden="true">
        <path
          stroke-width={shape === "single" ? 16 : 6}
          d={spots.map(({ x, y }) => `M${x} ${-y}h0`).join("")}
        />
      </svg>,
    );
  return (
    <Screen kind="editor" label={t("editor.name")}>
      <div class="heading">
        <Tool icon="back" label={t("common.back")} onClick={useMenus().pop} />
        <input
          class="field"
          type="text"
          dir="auto"
          autocomplete="off"
          aria-label={t("editor.title")}
          placeholder={t("editor.title")}
          maxLength={props.longestTitle}
          defaultValue={props.title}
          onInput={({ currentTarget }) => props.onTitle(currentTarget.value)}
        />
        <GlyphTool
          name="undo"
          label={t("editor.undo")}
          aria-disabled={!props.canUndo || undefined}
          onClick={props.onUndo}
        />
        <GlyphTool
          name="redo"
          label={t("editor.redo")}
          aria-disabled={!props.canRedo || undefined}
          onClick={props.onRedo}
        />
        <GlyphTool name="options" label={t("editor.options")} onClick={props.onOptions} />
        <Tool icon="share" label={t("common.share")} onClick={props.onShare} />
        <Primary onClick={props.onTest}>{t("editor.test")}</Primary>
      </div>
      {props.field}
      <p class="advice dim" role="status">
        {props.status}
      </p>
      <div class="palette">
        <div class="row">{kinds.map(kindButton)}</div>
        <div class="row">
          {props.anyChosen
            ? operations.map((name) => (
                <GlyphTool
                  key={name}
                  name={name}
                  label={t(`operation.${name}`)}
                  onClick={() => props.onOperation(name)}
                />
              ))
            : (Object.entries(props.shapes) as [Shape, Spot[]][]).map(shapeButton)}
        </div>
      </div>
    </Screen>
  );
}

interface OptionsProps {
  level: LevelData;
  upgrades: { id: string; title: string; detail: string }[];
  onChange(fields: Partial<LevelData>): void;
  onStops(stops: number): void;
}

export function LevelOptions({ level, upgrades, onChange, onStops }: OptionsProps): VNode {
  const t = useWords();
  const owned = level.upgrades ?? [];
  const some = (...values: number[]) => values.map((value) => [value, String(value)] as const);
  return (
    <Sheet title={t("editor.options")}>
      <Setting label={t("editor.par")} hint={t("editor.aboutPar")}>
        <Choice
          label={t("editor.par")}
          options={counts(1, 6)}
          value={level.par}
          onChange={(par) => onChange({ par })}
        />
      </Setting>
      <Setting label={t("editor.stops")} hint={t("editor.aboutStops")}>
        <Choice
          label={t("editor.stops")}
          options={some(1, 2, 3, 5, 7, 9)}
          value={level.rail?.stops ?? 1}
          onChange={onStops}
        />
      </Setting>
      <Setting label={t("editor.period")} hint={t("editor.aboutPeriod")}>
        <Choice
          label={t("editor.period")}
          options={some(2, 4, 6, 8, 10, 12)}
          value={level.period ?? 6}
          onChange={(period) => onChange({ period })}
        />
      </Setting>
      <Setting label={t("editor.wraps")} hint={t("editor.aboutWraps")}>
        <Switch label={t("editor.wraps")} value={!!level.wraps} onChange={(wraps) => onChange({ wraps })} />
      </Setting>
      {upgrades.map(({ id, title, detail }) => (
        <Setting key={id} label={title} hint={detail}>
          <Switch
            label={title}
            value={owned.includes(id)}
            onChange={(on) =>
              onChange({ upgrades: on ? [...owned, id] : owned.filter((each) => each !== id) })
            }
          />
        </Setting>
      ))}
    </Sheet>
  );
}
