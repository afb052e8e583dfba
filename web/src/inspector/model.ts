// What the engine says of its world, as src/app/inspector writes it. No component is named anywhere in the page.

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
