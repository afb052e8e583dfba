// Checks untrusted JSON against a shape. Each check returns a fresh value with its keys in the shape's order,
// so equal contents always stringify alike, or throws a Problem that names the field.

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

export function list<T>(item: Check<T>, fewest: number, most: number): Check<T[]> {
  return (value, path) =>
    Array.isArray(value) && value.length >= fewest && value.length <= most
      ? value.map((each, index) => item(each, `${path}[${index}]`))
      : refuse(path);
}

export function shape<T>(fields: { [Key in keyof T]: Check<T[Key]> }): Check<T> {
  return (value, path) => {
    if (!isObject(value)) refuse(path);
    const stray = Object.keys(value).find((key) => !Object.hasOwn(fields, key));
    if (stray !== undefined) refuse(`${path}.${stray.slice(0, 40)}`);
    const checks = Object.entries<Check<unknown>>(fields);
    return Object.fromEntries(checks.map(([key, check]) => [key, check(value[key], `${path}.${key}`)])) as T;
  };
}
