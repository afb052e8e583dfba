// Reflected values in two forms: one line for a table's cell, and a form with a control for each field.
import type { Entity, Part, Special, Value } from "./model.ts";
import { type Content, el, type Tree } from "./tree.ts";

export interface Editing {
  select(id: string): void;
  /** `id` is empty for a resource. */
  edit(id: string, path: string, value: number): void;
}

function is<Key extends keyof Special>(value: Value, key: Key): value is Special[Key] {
  return typeof value === "object" && value !== null && key in value;
}

/** The fields of a struct or the items of a list. Undefined for a single value. */
function members(value: Value): [string, Value][] | undefined {
  if (typeof value !== "object" || value === null) return undefined;
  const entries = Object.entries(value);
  return entries[0]?.[0].startsWith("$") ? undefined : entries;
}

export const isMarker = (part: Part) => members(part.value)?.length === 0;
export const fieldNames = (value: Value) =>
  members(value)
    ?.map(([name]) => name)
    .join(", ");
export const byName = (a: { name: string }, b: { name: string }) => a.name.localeCompare(b.name, "en");

export function brief(value: Value, nested = false): string {
  if (value === null) return "…";
  if (typeof value === "number") return Number.isInteger(value) ? String(value) : value.toFixed(2);
  if (typeof value === "string") return `“${value}”`;
  if (is(value, "$entity")) return value.$entity.endsWith("v0") ? "none" : value.$entity;
  if (is(value, "$enum")) return value.names.split(",")[value.$enum] ?? String(value.$enum);
  if (is(value, "$number")) return value.$number;
  if (is(value, "$more")) return `${value.$more} more`;
  const inner = members(value)?.map(([, member]) => brief(member, true));
  if (!inner) return String(value);
  return nested ? `(${inner.join(", ")})` : inner.join("  ");
}

export function entityLink(id: string, editing: Editing): Tree {
  return el("button", { class: "id", type: "button", onclick: () => editing.select(id) }, id);
}

function control(value: Value, id: string, path: string, locked: boolean, editing: Editing): Content {
  if (is(value, "$entity") && !value.$entity.endsWith("v0")) return entityLink(value.$entity, editing);
  const common = { key: id + path, "aria-label": path };
  const editAs = (read: (input: HTMLInputElement) => number) => (input: HTMLInputElement) =>
    editing.edit(id, path, read(input));
  // Number("") is 0, and an emptied field is more likely a slip.
  const onchange = editAs((input) => (input.value.trim() === "" ? Number.NaN : Number(input.value)));

  if (!locked && typeof value === "boolean") {
    const toggle = editAs((input) => Number(input.checked));
    return el("input", { ...common, type: "checkbox", checked: value, onchange: toggle });
  }
  if (!locked && is(value, "$enum")) {
    const options = value.names.split(",").map((name, i) => el("option", { value: i }, name));
    return el("select", { ...common, value: value.$enum, onchange }, options);
  }
  if (!locked && (typeof value === "number" || is(value, "$number"))) {
    const text = typeof value === "number" ? value : value.$number;
    return el("input", { ...common, type: "text", autocomplete: "off", value: text, onchange });
  }
  return el("span", "fixed", brief(value));
}

function fieldRows(value: Value, id: string, path: string, locked: boolean, editing: Editing): Content {
  const inner = members(value);
  const inOneRow = !inner || (Array.isArray(value) && value.every((item) => !members(item)));
  if (!inOneRow)
    return inner.map(([name, member]) => fieldRows(member, id, `${path}.${name}`, locked, editing));
  const controls = inner
    ? inner.map(([index, item]) => control(item, id, `${path}.${index}`, locked, editing))
    : control(value, id, path, locked, editing);
  const label = path.slice(path.indexOf(".") + 1);
  return el("div", "field", el("span", { title: label }, label), el("div", "controls", controls));
}

/** A card for each part with fields. */
export function cards(parts: Part[], id: string, editing: Editing): Tree {
  const card = ({ name, value, locked }: Part) =>
    el("div", { class: "card", key: name }, el("h3", {}, name), fieldRows(value, id, name, locked, editing));
  return el(
    "div",
    "cards",
    parts
      .filter((part) => part.value !== null && !isMarker(part))
      .sort(byName)
      .map(card),
  );
}

export function chips(names: string[], kind = ""): Content {
  return [...new Set(names)].map((name) => [el("span", `chip ${kind}`, name), " "]);
}

export function entityForm(entity: Entity, editing: Editing): Content {
  const bare = entity.parts.filter((part) => part.value === null || isMarker(part));
  return [
    el("h2", {}, `Entity ${entity.id} `, chips(bare.map((part) => part.name))),
    cards(entity.parts, entity.id, editing),
  ];
}
