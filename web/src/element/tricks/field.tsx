// The editor's field. A press on nothing places, a drag moves or chooses, and the keys do the same with a cursor.

import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Draft, type Edit, handleAt, handlesWithin, inField, move, spotOf } from "../../levels/edits.ts";
import type { Spot } from "../../levels/level.ts";
import type { Workbench } from "../../levels/workbench.ts";
import { Drawing, fieldBox, radiusOf } from "../../screens/tricks/picture.tsx";
import { useMenuInput } from "../../widgets/menus.tsx";
import type { Navigation } from "../../widgets/navigation.ts";
import { useWords } from "../../widgets/words.ts";

/** In CSS pixels: a press that strays no further is a tap, and one this near a thing is on it. */
const [tapSlack, fingertip] = [6, 16];
const ways: Record<string, Spot> = {
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
};

interface Drag {
  pointer: number;
  from: Spot;
  to: Spot;
  moving: boolean;
  strayed: boolean;
}

interface FieldProps {
  bench: Workbench;
  upright: boolean;
  onEdit(edit: Edit): void;
  onPlace(at: Spot): void;
  onUpright(upright: boolean): void;
}

export function Field({ bench, upright, onEdit, onPlace, onUpright }: FieldProps): VNode {
  const t = useWords();
  const [svg, world] = [useRef<SVGSVGElement>(null), useRef<SVGGElement>(null)];
  const [drag, setDrag] = useState<Drag>();
  const [cursor, setCursor] = useState<Spot>({ x: 0, y: 0 });
  const draft = bench.draft.value;

  // In a tall space it turns a quarter, as the game's camera does.
  useLayoutEffect(() => {
    const sizes = new ResizeObserver(
      ([entry]) => entry && onUpright(entry.contentRect.height > entry.contentRect.width),
    );
    if (svg.current?.parentElement) sizes.observe(svg.current.parentElement);
    return () => sizes.disconnect();
  }, []);

  const matrix = () => world.current?.getScreenCTM() ?? new DOMMatrix();
  const unitsPerPixel = () => 1 / Math.hypot(matrix().a, matrix().b);
  function spotAt({ clientX, clientY }: PointerEvent): Spot {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(matrix().inverse());
    return { x, y };
  }
  const dragged = ({ from, to }: Drag) => move({ x: to.x - from.x, y: to.y - from.y });

  function press(event: PointerEvent): void {
    if (drag || event.button !== 0) return;
    const from = spotAt(event);
    const handle = handleAt(draft.data, from, Math.max(4.5, Math.min(6, fingertip * unitsPerPixel())));
    if (handle !== undefined && !draft.chosen.includes(handle))
      bench.choose(event.shiftKey ? [...draft.chosen, handle] : [handle]);
    svg.current?.setPointerCapture(event.pointerId);
    setDrag({ pointer: event.pointerId, from, to: from, moving: handle !== undefined, strayed: false });
  }

  function follow(event: PointerEvent, from: Drag): Drag {
    const to = spotAt(event);
    return {
      ...from,
      to,
      strayed:
        from.strayed || Math.hypot(to.x - from.from.x, to.y - from.from.y) > tapSlack * unitsPerPixel(),
    };
  }

  function lift(event: PointerEvent): void {
    if (drag?.pointer !== event.pointerId) return;
    const done = follow(event, drag);
    setDrag(undefined);
    if (done.strayed && done.moving) onEdit(dragged(done));
    else if (done.strayed) bench.choose(handlesWithin(draft.data, done.from, done.to));
    else if (!done.moving && draft.chosen.length > 0) bench.choose([]);
    else if (!done.moving) onPlace(done.from);
  }

  /** Returns false at the field's edge, so that focus can go on to the buttons. */
  function navigate(press: Navigation, step = 2): boolean {
    if (!svg.current?.matches(":focus")) return false;
    const way = ways[press];
    const anyChosen = draft.chosen.length > 0;
    if (way) {
      const by = upright ? { x: -way.y * step, y: -way.x * step } : { x: way.x * step, y: -way.y * step };
      const next = inField({ x: cursor.x + by.x, y: cursor.y + by.y });
      setCursor(next);
      if (anyChosen) onEdit(move(by));
      return anyChosen || next.x !== cursor.x || next.y !== cursor.y;
    }
    if (press === "start" || (press === "back" && !anyChosen)) return false;
    const handle = handleAt(draft.data, cursor, 4.5);
    if (anyChosen) bench.choose([]);
    else if (handle === undefined) onPlace(cursor);
    else bench.choose([handle]);
    return true;
  }

  function onKeyDown(event: KeyboardEvent): void {
    const press =
      { Enter: "accept", " ": "accept", Escape: "back" }[event.key] ??
      /^Arrow(\w+)/.exec(event.key)?.[1]?.toLowerCase();
    if (
      !press ||
      event.ctrlKey ||
      event.metaKey ||
      event.altKey ||
      !navigate(press as Navigation, event.shiftKey ? 0.5 : 2)
    )
      return;
    event.preventDefault();
    event.stopPropagation();
  }
  useMenuInput({ onNavigate: navigate });

  const shown: Draft = drag?.strayed && drag.moving ? dragged(drag)(draft) : draft;
  return (
    <div class="bench">
      <svg
        ref={svg}
        viewBox={upright ? "-45 -80 90 160" : fieldBox}
        role="application"
        aria-label={t("editor.field")}
        tabindex={0}
        onPointerDown={press}
        onPointerMove={(event) => drag?.pointer === event.pointerId && setDrag(follow(event, drag))}
        onPointerUp={lift}
        onPointerCancel={() => setDrag(undefined)}
        onKeyDown={onKeyDown}
      >
        <g ref={world} transform={upright ? "matrix(0 -1 -1 0 0 0)" : "scale(1 -1)"}>
          <rect class="ground" x={-80} y={-45} width={160} height={90} />
          <Drawing level={shown.data} />
          {shown.chosen.map((handle) => {
            const spot = spotOf(shown.data, handle);
            return (
              spot && (
                <circle
                  key={handle}
                  class="chosen"
                  cx={spot.x}
                  cy={spot.y}
                  r={(typeof handle === "number" ? radiusOf(spot) : 5) + 0.8}
                />
              )
            );
          })}
          {drag?.strayed && !drag.moving && (
            <path
              class="chosen"
              d={`M${drag.from.x} ${drag.from.y}H${drag.to.x}V${drag.to.y}H${drag.from.x}z`}
            />
          )}
          <path class="cursor" d={`M${cursor.x - 4} ${cursor.y}h8m-4 -4v8`} />
        </g>
      </svg>
    </div>
  );
}
