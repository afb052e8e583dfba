// What the editor can do to a level. Each edit is pure, and keeps what it moves inside the field.

import { mostPieces } from "../engine/bridge.ts";
import type { Kind, LevelData, Piece, Size, Spot } from "./level.ts";
import { type Shape, shapes } from "./shapes.ts";

/** A piece by its index, the ship, or the far end of its rail. */
export type Handle = number | "ship" | "rail";

export interface Draft {
  data: LevelData;
  chosen: Handle[];
}

export type Edit = (draft: Draft) => Draft;

const edge = { x: 78, y: 43 };
export const turnStep = 15;

export const spotOf = (data: LevelData, handle: Handle): Spot | undefined =>
  typeof handle === "number" ? data.pieces[handle] : data[handle];

export const handlesOf = (data: LevelData): Handle[] => [
  ...data.pieces.keys(),
  "ship",
  ...(data.rail ? (["rail"] as const) : []),
];

const spotsOf = ({ data, chosen }: Draft): Spot[] => chosen.flatMap((handle) => spotOf(data, handle) ?? []);

export function handleAt(data: LevelData, at: Spot, reach: number): Handle | undefined {
  const distance = (handle: Handle) => {
    const { x, y } = spotOf(data, handle) as Spot;
    return Math.hypot(x - at.x, y - at.y);
  };
  return handlesOf(data)
    .filter((handle) => distance(handle) <= reach)
    .sort((a, b) => distance(a) - distance(b))[0];
}

export const handlesWithin = (data: LevelData, from: Spot, to: Spot): Handle[] =>
  handlesOf(data).filter((handle) => {
    const { x, y } = spotOf(data, handle) as Spot;
    return (x - from.x) * (x - to.x) <= 0 && (y - from.y) * (y - to.y) <= 0;
  });

function change(
  { data, chosen }: Draft,
  how: <Thing extends Piece>(thing: Thing, handle: Handle) => Thing,
): Draft {
  const each = <Thing extends Piece>(thing: Thing, handle: Handle) =>
    chosen.includes(handle) ? how(thing, handle) : thing;
  return {
    chosen,
    data: {
      ...data,
      ship: each(data.ship, "ship"),
      rail: data.rail && each(data.rail, "rail"),
      pieces: data.pieces.map(each),
    },
  };
}

const changePieces =
  (how: (piece: Piece) => Partial<Piece>): Edit =>
  (draft) =>
    change(draft, (thing, handle) => (typeof handle === "number" ? { ...thing, ...how(thing) } : thing));

export const inField = ({ x, y }: Spot): Spot => ({
  x: Math.max(-edge.x, Math.min(edge.x, x)),
  y: Math.max(-edge.y, Math.min(edge.y, y)),
});

/** The shape is kept as far as the field has room for it. */
export const move =
  (by: Spot): Edit =>
  (draft) => {
    const along = (axis: keyof Spot) => {
      const places = spotsOf(draft).map((spot) => spot[axis]);
      return Math.max(
        -edge[axis] - Math.min(...places),
        Math.min(edge[axis] - Math.max(...places), by[axis]),
      );
    };
    const [x, y] = [along("x"), along("y")];
    return change(draft, (thing) => ({ ...thing, ...inField({ x: thing.x + x, y: thing.y + y }) }));
  };

/** About the middle of what is chosen. Faces, headings and motion go with it. */
const transform =
  (vector: (spot: Spot) => Spot, angle: (degrees: number) => number, mirrors: boolean): Edit =>
  (draft) => {
    const spots = spotsOf(draft);
    const middle = (axis: keyof Spot) => spots.reduce((sum, spot) => sum + spot[axis], 0) / spots.length;
    const centre = { x: middle("x"), y: middle("y") };
    const turned = change(draft, (thing, handle) => {
      const { x, y } = vector({ x: thing.x - centre.x, y: thing.y - centre.y });
      return {
        ...thing,
        x: centre.x + x,
        y: centre.y + y,
        ...(handle === "ship" && { heading: (angle(draft.data.ship.heading) + 720) % 360 }),
        ...(thing.kind === "mirror" && { tilt: (angle(thing.tilt ?? 0) + 360) % 180 }),
        ...(thing.swing && { swing: vector(thing.swing) }),
        ...(thing.orbit && mirrors && { orbit: thing.orbit === "clockwise" ? "anticlockwise" : "clockwise" }),
      };
    });
    return move({ x: 0, y: 0 })(turned);
  };

export function turn(degrees: number): Edit {
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  return transform(
    ({ x, y }) => ({ x: x * cos - y * sin, y: x * sin + y * cos }),
    (angle) => angle + degrees,
    false,
  );
}

export const mirror = (axis: keyof Spot): Edit =>
  transform(
    (spot) => ({ ...spot, [axis]: -spot[axis] }),
    (angle) => (axis === "x" ? 180 : 0) - angle,
    true,
  );

/** Throws a RangeError if the level would have too many. */
function add(data: LevelData, pieces: Piece[], by: Spot): Draft {
  if (data.pieces.length + pieces.length > mostPieces) throw new RangeError();
  const chosen = pieces.map((_, index) => data.pieces.length + index);
  return move(by)({ data: { ...data, pieces: [...data.pieces, ...pieces] }, chosen });
}

/** A whole shape stays chosen, to be turned or dragged. */
export const place =
  (shape: Shape, kind: Kind, at: Spot): Edit =>
  ({ data }) => {
    const placed = add(
      data,
      shapes[shape].map((spot) => ({
        ...spot,
        kind,
        ...(kind === "mirror" && { size: "large" as const, tilt: 45 }),
      })),
      at,
    );
    return shape === "single" ? { ...placed, chosen: [] } : placed;
  };

export const copy: Edit = ({ data, chosen }) =>
  add(
    data,
    data.pieces.filter((_, index) => chosen.includes(index)),
    { x: 4, y: -8 },
  );

export const remove: Edit = ({ data, chosen }) => ({
  chosen: [],
  data: {
    ...data,
    rail: chosen.includes("rail") ? undefined : data.rail,
    pieces: data.pieces.filter((_, index) => !chosen.includes(index)),
  },
});

export const paint = (kind: Kind): Edit => changePieces(() => ({ kind }));

const firstPiece = ({ data, chosen }: Draft) => data.pieces.find((_, index) => chosen.includes(index));

export const nextSize: Edit = (draft) => {
  const after: Record<Size, Size> = { small: "medium", medium: "large", large: "small" };
  return changePieces(() => ({ size: after[firstPiece(draft)?.size ?? "medium"] }))(draft);
};

/** Still, sliding, and circling the pivot each way. A slide is turned with its pieces. */
export const nextMotion: Edit = (draft) => {
  const { swing, orbit } = firstPiece(draft) ?? {};
  const next: Partial<Piece> = swing
    ? { orbit: "clockwise" }
    : orbit === "clockwise"
      ? { orbit: "anticlockwise" }
      : orbit
        ? {}
        : { swing: { x: 0, y: 16 } };
  return changePieces(() => ({ swing: undefined, orbit: undefined, ...next }))(draft);
};

export const amend =
  (fields: Partial<LevelData>): Edit =>
  ({ data }) => ({ data: { ...data, ...fields }, chosen: [] });

/** One stop is no rail. */
export const setStops =
  (stops: number): Edit =>
  (draft) => {
    const { ship, rail = { x: ship.x, y: ship.y > 0 ? ship.y - 40 : ship.y + 40 } } = draft.data;
    return amend({ rail: stops > 1 ? { ...rail, stops } : undefined })(draft);
  };
