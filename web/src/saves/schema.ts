// Checks untrusted JSON against a shape. Each check returns the value, or throws a Problem that names the field.

import { tryFromBase64 } from "../base64.ts";
import { maxReplayBytes } from "../engine/run-options.ts";
import { lastOrder } from "./order.ts";
import { Problem } from "./problem.ts";

export type Check<T> = (value: unknown, path: string) => T;

function refuse(path: string): never {
  throw new Problem("altered", `This save has been altered: ${path} is not valid.`);
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function where<T>(holds: (value: unknown) => boolean): Check<T> {
  return (value, path) => (holds(value) ? (value as T) : refuse(path));
}

export const flag = where<boolean>((value) => typeof value === "boolean");
export const fraction = where<number>((value) => typeof value === "number" && value >= 0 && value <= 1);

export const whole = (least = 0, most = Number.MAX_VALUE): Check<number> =>
  where((value) => Number.isInteger(value) && (value as number) >= least && (value as number) <= most);

export const text = (longest: number): Check<string> =>
  where((value) => typeof value === "string" && value.length <= longest);

export const oneOf = <const T>(...allowed: T[]): Check<T> => where((value) => allowed.includes(value as T));

export const optional =
  <T>(check: Check<T>): Check<T | undefined> =>
  (value, path) =>
    value === undefined ? undefined : check(value, path);

export function list<T>(item: Check<T>, fewest: number, most: number): Check<T[]> {
  return (value, path) =>
    Array.isArray(value) && value.length >= fewest && value.length <= most
      ? value.map((each, index) => item(each, `${path}[${index}]`))
      : refuse(path);
}

/** An object of any keys. */
export function dictionary<T>(item: Check<T>, most: number): Check<Record<string, T>> {
  return (value, path) => {
    if (!isObject(value) || Object.keys(value).length > most) refuse(path);
    const entries = Object.entries(value);
    return Object.fromEntries(entries.map(([key, each]) => [key, item(each, `${path}.${key.slice(0, 40)}`)]));
  };
}

type Fields<T> = { [Key in keyof Required<T>]: Check<T[Key]> };

/** These fields in this order, then any others as they are: a later build may have added them. */
export function openShape<T>(fields: Fields<T>): Check<T> {
  return (value, path) => {
    if (!isObject(value)) refuse(path);
    const known = Object.entries<Check<unknown>>(fields).map(([key, check]) => [
      key,
      check(value[key], `${path}.${key}`),
    ]);
    const others = Object.entries(value).filter(([key]) => !Object.hasOwn(fields, key));
    return Object.fromEntries([...known.filter(([, each]) => each !== undefined), ...others]);
  };
}

/** These fields in this order, and no others. */
export function shape<T>(fields: Fields<T>): Check<T> {
  return (value, path) => {
    const stray = isObject(value) ? Object.keys(value).find((key) => !Object.hasOwn(fields, key)) : undefined;
    return stray === undefined ? openShape(fields)(value, path) : refuse(`${path}.${stray.slice(0, 40)}`);
  };
}

export const count = whole();
export const time = whole(0, lastOrder);
export const id = where<string>((value) => typeof value === "string" && /^[0-9a-f]{16}$/.test(value));
export const replayText = where<string>(
  (value) =>
    typeof value === "string" &&
    value.length <= Math.ceil(maxReplayBytes / 3) * 4 &&
    tryFromBase64(value) !== undefined,
);
