// What the engine says of its world, as src/engine/inspector writes it. No component is named anywhere in the page.

/** What JSON has no form for, by the key that marks it. */
export interface Special {
  $entity: { $entity: string };
  $enum: { $enum: number; names: string };
  $number: { $number: string };
  $more: { $more: number };
}

/** A reflected value. Null is a type without reflection. */
export type Value = null | boolean | number | string | Value[] | Fields | Special[keyof Special];

export interface Fields {
  [name: string]: Value;
}

/** A component or a resource. */
export interface Part {
  name: string;
  locked: boolean;
  value: Value;
}

export interface Entity {
  id: string;
  parts: Part[];
}

export interface Archetype {
  id: number;
  count: number;
  components: string[];
}

export interface System {
  name: string;
  set: string;
  enabled: boolean;
  /** The mean of its recent turns. */
  nanoseconds: number;
  reads: string[];
  writes: string[];
}

export interface Listings {
  /** `reach` is how many ticks back one can step, and `rewound` the percentage of a step that is under way. */
  status: { tick: number; running: boolean; reach: number; rewound?: number };
  /** The nanoseconds of the ticks since this was last asked, and of the rest of the last frame. */
  frameTimes: [number, number];
  archetypes: Archetype[];
  rows: Entity[];
  selected: Entity | null;
  resources: Part[];
  families: { depth: number; entity: Entity }[];
  systems: System[];
}

/** In the order of inspector::Topic. */
export const topics = [
  "status",
  "frameTimes",
  "archetypes",
  "rows",
  "selected",
  "resources",
  "families",
  "systems",
] as const satisfies (keyof Listings)[];

/** A game, as far as the panel knows it. Entities go by ids such as "12v3". */
export interface Subject {
  list<Topic extends keyof Listings>(
    topic: Topic,
    table?: number,
    first?: number,
    count?: number,
  ): Listings[Topic];
  run(running: boolean): void;
  step(forwards: boolean): void;
  select(id: string): void;
  /** Sets a field of an entity or, with the empty id, of a resource. Returns why it could not, or "". */
  edit(id: string, path: string, value: number): string;
  switchSystem(index: number, enabled: boolean): void;
  /** Whether a click in the game selects. */
  picks?: boolean;
  showColliders?(show: boolean): void;
  /** A warning to show beside the tick, or "". */
  remark?(): string;
}

/** The empty id is nobody. */
export function entityOf(id: string) {
  const [index = 0, generation = 0] = id.split("v").map(Number);
  return { index, generation };
}
