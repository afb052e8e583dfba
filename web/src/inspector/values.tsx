// Reflected values in two forms: one line for a table's cell, and a form with a control for each field.
import type { ComponentChild, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Entity, Part, Special, Value } from "./model.ts";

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

export const entityLink = (id: string, editing: Editing): VNode => (
  <button class="id" type="button" onClick={() => editing.select(id)}>
    {id}
  </button>
);

/** A number, or one of `names`. While it has focus it keeps what is being typed or picked. */
function NumberField(props: {
  label: string;
  value: string | number;
  names?: string[];
  onChange(value: number): void;
}): VNode {
  const ref = useRef<HTMLInputElement & HTMLSelectElement>(null);
  useLayoutEffect(() => {
    if (ref.current && !ref.current.matches(":focus")) ref.current.value = String(props.value);
  });
  // Number("") is 0, and an emptied field is more likely a slip.
  const onChange = () => props.onChange(ref.current?.value.trim() ? Number(ref.current.value) : Number.NaN);
  const common = { ref, onChange, "aria-label": props.label };
  const option = (name: string, index: number) => <option value={index}>{name}</option>;
  return props.names ? (
    <select {...common}>{props.names.map(option)}</select>
  ) : (
    <input {...common} type="text" autocomplete="off" />
  );
}

function control(value: Value, id: string, path: string, locked: boolean, editing: Editing): VNode {
  if (is(value, "$entity") && !value.$entity.endsWith("v0")) return entityLink(value.$entity, editing);
  const edit = (number: number) => editing.edit(id, path, number);
  const field = { label: path, onChange: edit };
  if (!locked && typeof value === "boolean")
    return <input type="checkbox" aria-label={path} checked={value} onChange={() => edit(Number(!value))} />;
  if (!locked && is(value, "$enum"))
    return <NumberField {...field} value={value.$enum} names={value.names.split(",")} />;
  if (!locked && typeof value === "number") return <NumberField {...field} value={value} />;
  if (!locked && is(value, "$number")) return <NumberField {...field} value={value.$number} />;
  return <span class="fixed">{brief(value)}</span>;
}

function fieldRows(
  value: Value,
  id: string,
  path: string,
  locked: boolean,
  editing: Editing,
): ComponentChild {
  const inner = members(value);
  const inOneRow = !inner || (Array.isArray(value) && value.every((item) => !members(item)));
  if (!inOneRow)
    return inner.map(([name, member]) => fieldRows(member, id, `${path}.${name}`, locked, editing));
  const label = path.slice(path.indexOf(".") + 1);
  return (
    <div class="field" key={id + path}>
      <span title={label}>{label}</span>
      <div class="controls">
        {inner?.map(([index, item]) => control(item, id, `${path}.${index}`, locked, editing)) ??
          control(value, id, path, locked, editing)}
      </div>
    </div>
  );
}

/** A card for each part with fields. */
export const cards = (parts: Part[], id: string, editing: Editing): VNode => (
  <div class="cards">
    {parts
      .filter((part) => part.value !== null && !isMarker(part))
      .sort(byName)
      .map(({ name, value, locked }) => (
        <div class="card" key={name}>
          <h3>{name}</h3>
          {fieldRows(value, id, name, locked, editing)}
        </div>
      ))}
  </div>
);

export const chips = (names: string[], kind = ""): ComponentChild =>
  [...new Set(names)].map((name) => [
    <span key={name} class={`chip ${kind}`}>
      {name}
    </span>,
    " ",
  ]);

export function entityForm(entity: Entity, editing: Editing): VNode {
  const bare = entity.parts.filter((part) => part.value === null || isMarker(part));
  return (
    <>
      <h2>
        Entity {entity.id} {chips(bare.map((part) => part.name))}
      </h2>
      {cards(entity.parts, entity.id, editing)}
    </>
  );
}
