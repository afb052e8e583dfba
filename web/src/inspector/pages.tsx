// The inspector's pages. Each asks the engine only for what it shows, so 10,000 entities cost no more than 50.
import type { ComponentChild, VNode } from "preact";
import type { Archetype, Entity, Subject, System } from "./model.ts";
import {
  brief,
  byName,
  cards,
  chips,
  type Editing,
  entityForm,
  entityLink,
  fieldNames,
  isMarker,
} from "./values.tsx";

/** Where the user is in the pages. */
export interface Place {
  archetype?: number;
  firstRow: number;
}

export interface PageContext extends Editing {
  subject: Subject;
  place: Place;
  /** Runs `action`, and refreshes the panel. */
  act(action: () => void): void;
}

const rowsPerPage = 25;
const count = (number: number) => number.toLocaleString("en");

/** It stays in the order of focus when it cannot be pressed. */
export const button = (label: string, press: () => void, possible = true): VNode => (
  <button type="button" aria-disabled={!possible || undefined} onClick={() => possible && press()}>
    {label}
  </button>
);

function table(label: string, headings: ComponentChild[], rows: ComponentChild): VNode {
  const heading = (text: ComponentChild) => <th scope="col">{text}</th>;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keys must be able to scroll it.
    <section class="scroller" tabIndex={0} aria-label={label}>
      <table>
        <thead>
          <tr>{headings.map(heading)}</tr>
        </thead>
        <tbody>{rows}</tbody>
      </table>
    </section>
  );
}

/** The rarest names come first, as they say most about what a thing is. */
function rarestFirst(archetypes: Archetype[]): (names: string[]) => string[] {
  const uses = new Map<string, number>();
  for (const name of archetypes.flatMap(({ components }) => components))
    uses.set(name, (uses.get(name) ?? 0) + 1);
  return (names) =>
    [...names].sort((a, b) => (uses.get(a) ?? 0) - (uses.get(b) ?? 0) || a.localeCompare(b, "en"));
}

function entityTable(entities: Entity[], context: PageContext): VNode {
  const withData = entities.flatMap(({ parts }) => parts.filter((part) => !isMarker(part)));
  const columns = [...new Set(withData.sort(byName).map((part) => part.name))];
  function row({ id, parts }: Entity): VNode {
    const cell = (column: string) => {
      const part = parts.find(({ name }) => name === column);
      return <td>{part && brief(part.value)}</td>;
    };
    return (
      <tr>
        <th scope="row">{entityLink(id, context)}</th>
        {columns.map(cell)}
        <td>{chips(parts.filter(isMarker).map((part) => part.name))}</td>
      </tr>
    );
  }
  const heading = (column: string) => (
    <>
      {column}
      <small>{fieldNames(withData.find(({ name }) => name === column)?.value ?? null)}</small>
    </>
  );
  return table("Entities", ["Entity", ...columns.map(heading), "Markers"], entities.map(row));
}

function archetypePage(id: number, total: number, context: PageContext): VNode {
  const { subject, place, act } = context;
  const first = Math.min(place.firstRow, Math.floor(Math.max(total - 1, 0) / rowsPerPage) * rowsPerPage);
  const last = Math.min(first + rowsPerPage, total);
  const go = (to: Partial<Place>) => () => act(() => Object.assign(place, to));
  return (
    <>
      <div class="bar">
        {button("‹ Archetypes", go({ archetype: undefined }))}
        <span class="grow">
          {total ? `${count(first + 1)} to ${count(last)} of ${count(total)}` : "Empty for now"}
        </span>
        {button("Previous", go({ firstRow: first - rowsPerPage }), first > 0)}
        {button("Next", go({ firstRow: last }), last < total)}
      </div>
      {entityTable(subject.list("rows", id, first, rowsPerPage), context)}
    </>
  );
}

function worldPage(context: PageContext): VNode {
  const { subject, place, act } = context;
  const archetypes = subject.list("archetypes").sort((a, b) => a.id - b.id);
  const open = place.archetype;
  if (open !== undefined)
    return archetypePage(open, archetypes.find(({ id }) => id === open)?.count ?? 0, context);

  const order = rarestFirst(archetypes);
  const row = ({ id, count: size, components }: Archetype) => (
    <button
      class="archetype"
      type="button"
      key={id}
      onClick={() => act(() => Object.assign(place, { archetype: id, firstRow: 0 }))}
    >
      <b>{count(size)}</b>
      <span>{chips(order(components))}</span>
    </button>
  );
  return (
    <div key="archetypes" class="scroller">
      {archetypes.map(row)}
    </div>
  );
}

function entityPage(context: PageContext): VNode {
  const entity = context.subject.list("selected");
  const hint = `No living entity is selected. Click ${context.subject.picks ? "something in the game, or " : ""}an id in a table.`;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keys must be able to scroll it.
    <div class="scroller padded" tabIndex={0}>
      {entity ? entityForm(entity, context) : <p class="note">{hint}</p>}
    </div>
  );
}

function resourcesPage(context: PageContext): VNode {
  const resources = context.subject.list("resources").sort(byName);
  const opaque = resources.filter(({ value }) => value === null).map(({ name }) => name);
  return (
    <div class="scroller padded">
      {cards(resources, "", context)}
      <p class="note">Not part of the state: {chips(opaque)}</p>
    </div>
  );
}

function treePage(context: PageContext): VNode {
  const order = rarestFirst(context.subject.list("archetypes"));
  const families = context.subject.list("families").map(({ depth, entity }) => (
    // biome-ignore lint/a11y/useAriaPropsSupportedByRole: ARIA allows it on a list item.
    <li key={entity.id} class="relative" aria-level={depth + 1}>
      <span class="indent" aria-hidden="true">
        {depth > 0 && `${"  ".repeat(depth - 1)}└ `}
      </span>
      {entityLink(entity.id, context)}
      <span>{chips(order(entity.parts.map(({ name }) => name)))}</span>
    </li>
  ));
  return families.length > 0 ? (
    <ul class="scroller padded">{families}</ul>
  ) : (
    <p class="note">No entity has a parent.</p>
  );
}

function systemsPage({ subject, act }: PageContext): VNode {
  const systems = subject.list("systems");
  const slowest = Math.max(1, ...systems.map((system) => system.nanoseconds));
  const row = ({ name, set, enabled, nanoseconds, reads, writes }: System, index: number) => (
    <>
      {set !== systems[index - 1]?.set && (
        <tr class="group">
          <th colSpan={3}>{set}</th>
        </tr>
      )}
      <tr class={enabled ? undefined : "off"}>
        <th scope="row">
          <label>
            <input
              type="checkbox"
              checked={enabled}
              onChange={() => act(() => subject.switchSystem(index, !enabled))}
            />
            {name}
          </label>
        </th>
        <td class="time">
          {(nanoseconds / 1000).toFixed(1)}
          <progress value={nanoseconds / slowest} aria-hidden="true" />
        </td>
        <td class="access">
          {chips(
            writes.map((type) => `✎ ${type}`),
            "writes",
          )}
          {chips(reads)}
        </td>
      </tr>
    </>
  );
  return table("Systems", ["System", "µs", "Writes (✎) and reads"], systems.map(row));
}

export const pages = {
  World: worldPage,
  Entity: entityPage,
  Resources: resourcesPage,
  Tree: treePage,
  Systems: systemsPage,
};
