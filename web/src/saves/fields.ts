// The kinds of field that a save has. A collection's size is checked before its contents, so that a huge one is
// refused quickly.

import * as v from "valibot";
import { tryFromBase64 } from "../base64.ts";
import { maxReplayBytes } from "../engine/run-options.ts";
import { lastOrder } from "./order.ts";
import { Problem } from "./problem.ts";

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const between = (least: number, most: number) => v.pipe(v.number(), v.minValue(least), v.maxValue(most));

export const whole = (least = 0, most = Number.MAX_VALUE) => v.pipe(between(least, most), v.integer());
export const text = (longest: number) => v.pipe(v.string(), v.maxLength(longest));

export const flag = v.boolean();
export const fraction = between(0, 1);
export const count = whole();
export const time = whole(0, lastOrder);
export const id = v.pipe(v.string(), v.regex(/^[0-9a-f]{16}$/));
export const replayText = v.pipe(
  text(Math.ceil(maxReplayBytes / 3) * 4),
  v.check((base64) => tryFromBase64(base64) !== undefined),
);

/** These fields and no others. With a prototype, a field named after one of its members would pass. */
export const exactly = <Entries extends v.ObjectEntries>(entries: Entries) =>
  v.strictObject<Entries>(Object.setPrototypeOf(entries, null));

const sized = <Schema extends v.GenericSchema>(fits: (value: unknown) => boolean, schema: Schema) =>
  v.pipe(v.custom<v.InferInput<Schema>>(fits), schema);

export const list = <Item extends v.GenericSchema>(item: Item, fewest: number, most: number) =>
  sized((value) => Array.isArray(value) && value.length >= fewest && value.length <= most, v.array(item));

export const dictionary = <Item extends v.GenericSchema>(item: Item, most: number) =>
  sized((value) => isObject(value) && Object.keys(value).length <= most, v.record(v.string(), item));

/** Returns the value, or throws a Problem that names the first wrong field under `name`. */
export function checked<Schema extends v.GenericSchema>(schema: Schema, value: unknown, name: string) {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const steps = result.issues[0].path?.map(({ key }) =>
    typeof key === "number" ? `[${key}]` : `.${String(key).slice(0, 40)}`,
  );
  throw new Problem("altered", "problem.field", { path: name + (steps?.join("") ?? "") });
}
