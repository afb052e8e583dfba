// Reads and writes the element's attributes, as attribute-table.ts describes them.
import type { ShardwakeAttributes, ShardwakeGame, StartOptions } from "../api.ts";
import { allows, isOffered } from "../engine/run-options.ts";
import type { HostAttributes, RunOptions } from "../engine/types.ts";
import { type AttributeEntry, attributeTable } from "./attribute-table.ts";

const textOf = (host: Element, { name }: AttributeEntry) => host.getAttribute(name)?.trim() ?? null;
const read = (host: Element, entry: AttributeEntry) => entry.read(textOf(host, entry));

/** Whether the `mode` attribute names one that the version in the `rules` attribute lacks. */
function modeClashes(host: Element): boolean {
  const { mode, rules } = host as Element & ShardwakeAttributes;
  return mode !== null && !isOffered("mode", mode, rules ?? undefined);
}

/** Frameworks hand a property the empty string for a bare attribute. */
export const isOn = (value: unknown): boolean => value === "" || Boolean(value);

/** Gives an element class a property for each attribute that it has none of its own for. */
export function reflectAttributes(prototype: HTMLElement): void {
  for (const entry of attributeTable) {
    if (Object.hasOwn(prototype, entry.property)) continue;
    Object.defineProperty(prototype, entry.property, {
      configurable: true,
      get(this: HTMLElement) {
        return read(this, entry);
      },
      set(this: HTMLElement, value: unknown) {
        if (entry.flag) this.toggleAttribute(entry.name, isOn(value));
        else if (value === null || value === undefined) this.removeAttribute(entry.name);
        else this.setAttribute(entry.name, String(value));
      },
    });
  }
}

/** A script may have set properties before the element was defined, and those would hide the accessors. */
export function adoptEarlyProperties(host: HTMLElement): void {
  for (const { property } of [...attributeTable, { property: "storage" }]) {
    if (!Object.hasOwn(host, property)) continue;
    const value: unknown = Reflect.get(host, property);
    Reflect.deleteProperty(host, property);
    Reflect.set(host, property, value);
  }
}

/** What the attributes say at this moment. It dispatches "change" when the element tells it to. */
export function liveAttributes(host: ShardwakeGame): HostAttributes & EventTarget {
  const live = new EventTarget();
  const define = (name: string, get: () => unknown) =>
    Object.defineProperty(live, name, { get, configurable: true });
  for (const entry of attributeTable) define(entry.property, () => read(host, entry));
  define("mode", () => {
    const { modes, rules } = host;
    const mode = modeClashes(host) ? null : host.mode;
    if (allows(host, mode ?? "voyage")) return mode;
    return modes?.find((each) => isOffered("mode", each, rules ?? undefined)) ?? null;
  });
  define("storageKey", () => host.storageKey ?? "shardwake");
  define("allowFullscreen", () => !host.noFullscreen);
  define("storage", () => host.storage);
  return live as HostAttributes & EventTarget;
}

/** `options`, with what they leave out taken from the attributes. */
export function withDefaults(attributes: HostAttributes, options: StartOptions): RunOptions {
  const { players, pilot, bots, endless } = options;
  const defaults = attributeTable
    .filter((entry) => entry.runOption)
    .map(({ property }) => [property, Reflect.get(options, property) ?? attributes[property] ?? undefined]);
  const run: RunOptions = { players, pilot, bots, endless, ...Object.fromEntries(defaults) };
  // A mode that is asked for comes before a level that the page only shows.
  run.level =
    options.level ?? ((options.mode ?? "trick") === "trick" ? (attributes.level ?? undefined) : undefined);
  if (run.level !== undefined) run.mode = options.mode ?? "trick";
  run.mode ??= "voyage";
  // The attributes stand for every run, so one that this run has no use for is not a mistake.
  for (const name of ["ship", "difficulty"] as const)
    if (!isOffered(name, run.mode, run.rules)) Reflect.set(run, name, options[name] ?? undefined);
  return run;
}

/** A sentence for each wrong value, by the name of its attribute. */
export function attributeProblems(host: Element): Map<string, string> {
  const problems = new Map<string, string>();
  for (const entry of attributeTable) {
    const text = textOf(host, entry)?.slice(0, 40);
    if (entry.wanted && text && read(host, entry) === null)
      problems.set(entry.name, `The ${entry.name} attribute must be ${entry.wanted}, not "${text}".`);
  }
  if (modeClashes(host)) {
    const { mode, rules } = host as Element & ShardwakeAttributes;
    for (const name of ["mode", "rules"])
      problems.set(name, `The rules attribute must be a version that has ${mode}, not "${rules}".`);
  }
  return problems;
}
