// The editor, wired to a workbench. It is a download of its own.

import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { levelUpgrades, longestTitle, mostPieces } from "../../engine/bridge.ts";
import * as edits from "../../levels/edits.ts";
import type { Kind } from "../../levels/level.ts";
import { type Shape, shapes } from "../../levels/shapes.ts";
import type { Workbench } from "../../levels/workbench.ts";
import { explain } from "../../messages.ts";
import { isTextField } from "../../page.ts";
import { Editor, LevelOptions, type Operation } from "../../screens/tricks/editor.tsx";
import { useMenus } from "../../widgets/menus.tsx";
import type { App } from "../app/app.ts";
import { Field } from "./field.tsx";

const operationKeys: Record<string, Operation> = {
  q: "left",
  e: "right",
  x: "mirror",
  v: "flip",
  c: "copy",
  b: "size",
  n: "motion",
  p: "paint",
  delete: "remove",
  backspace: "remove",
};

interface Brush {
  kind: Kind;
  shape: Shape;
}

/** The brush outlasts a test, which takes the editor off the screen. */
const brushes = new WeakMap<Workbench, Brush>();

function apply(app: App, bench: Workbench, edit: edits.Edit): void {
  try {
    bench.apply(edit);
  } catch (error) {
    app.say(error instanceof RangeError ? app.t("editor.full", { most: mostPieces }) : explain(app.t, error));
  }
}

function OptionsMenu({ app, bench }: { app: App; bench: Workbench }): VNode {
  return (
    <LevelOptions
      level={bench.draft.value.data}
      upgrades={levelUpgrades.map((id) => app.engine.look(id))}
      onChange={(fields) => apply(app, bench, edits.amend(fields))}
      onStops={(stops) => apply(app, bench, edits.setStops(stops))}
    />
  );
}

interface EditorMenuProps {
  app: App;
  bench: Workbench;
  onTest(): void;
  onShare(): void;
}

export function EditorMenu({ app, bench, onTest, onShare }: EditorMenuProps): VNode {
  const { t, layer } = app;
  const menus = useMenus();
  const [brush, setBrush] = useState<Brush>(brushes.get(bench) ?? { kind: "stone", shape: "single" });
  brushes.set(bench, brush);
  const [upright, setUpright] = useState(false);
  const { data, chosen } = bench.draft.value;

  function operate(operation: Operation): void {
    const all: Record<Operation, edits.Edit> = {
      left: edits.turn(edits.turnStep),
      right: edits.turn(-edits.turnStep),
      mirror: edits.mirror(upright ? "y" : "x"),
      flip: edits.mirror(upright ? "x" : "y"),
      copy: edits.copy,
      size: edits.nextSize,
      motion: edits.nextMotion,
      paint: edits.paint(brush.kind),
      remove: edits.remove,
    };
    if (chosen.length > 0) apply(app, bench, all[operation]);
  }

  // Menus leave alone the keys that come with Control, and undo is one of those.
  function onKey(event: KeyboardEvent): void {
    if (!menus.screen?.matches(".editor") || isTextField(event.target as Element) || event.altKey) return;
    const key = event.key.toLowerCase();
    const operation = event.ctrlKey || event.metaKey ? undefined : operationKeys[key];
    if (operation) operate(operation);
    else if (key === "y" || (key === "z" && event.shiftKey)) bench.redo();
    else if (key === "z") bench.undo();
    else if (key === "t" && !event.ctrlKey && !event.metaKey) onTest();
    else if (key === "a" && (event.ctrlKey || event.metaKey)) bench.choose([...data.pieces.keys()]);
    else return;
    event.preventDefault();
  }
  useLayoutEffect(() => {
    layer.addEventListener("keydown", onKey);
    return () => layer.removeEventListener("keydown", onKey);
  });

  function rename(title: string): void {
    try {
      bench.rename(title);
    } catch (error) {
      app.say(explain(app.t, error));
    }
  }

  const piece = t(`piece.${brush.kind}`);
  return (
    <Editor
      {...{ ...brush, shapes, longestTitle, onTest, onShare }}
      title={data.title}
      status={
        chosen.length > 0
          ? t("editor.chosen", { count: chosen.length })
          : t("editor.placing", { piece, about: t(`aboutPiece.${brush.kind}`) })
      }
      field={
        <Field
          {...{ bench, upright }}
          onUpright={setUpright}
          onEdit={(edit) => apply(app, bench, edit)}
          onPlace={(at) => apply(app, bench, edits.place(brush.shape, brush.kind, at))}
        />
      }
      anyChosen={chosen.length > 0}
      canUndo={bench.canUndo}
      canRedo={bench.canRedo}
      onTitle={rename}
      onKind={(kind) => setBrush({ ...brush, kind })}
      onShape={(shape) => setBrush({ ...brush, shape })}
      onOperation={operate}
      onUndo={() => bench.undo()}
      onRedo={() => bench.redo()}
      onOptions={() => menus.push(<OptionsMenu app={app} bench={bench} />)}
    />
  );
}
