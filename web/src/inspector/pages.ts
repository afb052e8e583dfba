// The inspector's pages. Each asks the engine only for what it shows, so 10,000 entities cost no more than 50.
import type { Archetype, Entity, Subject, System } from "./model.ts";
import { type Content, el } from "./tree.ts";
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
} from "./values.ts";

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
const note = (text: string) => el("p", "note", text);

function table(label: string, headings: Content[], rows: Content): Content {
  const head = el(
    "thead",
    {},
    el(
      "tr",
      {},
      headings.map((text) => el("th", { scope: "col" }, text)),
    ),
  );
  const scroller = { class: "scroller", tabindex: 0, role: "region", "aria-label": label };
  return el("div", scroller, el("table", {}, head, el("tbody", {}, rows)));
}

/** The rarest names come first, as they say most about what a thing is. */
function rarestFirst(archetypes: Archetype[]): (names: string[]) => string[] {
  const uses = new Map<string, number>();
  for (const name of archetypes.flatMap(({ components }) => components))
    uses.set(name, (uses.get(name) ?? 0) + 1);
  return (names) =>
    [...names].sort((a, b) => (uses.get(a) ?? 0) - (uses.get(b) ?? 0) || a.localeCompare(b, "en"));
}

function entityTable(entities: Entity[], context: PageContext): Content {
  const withData = entities.flatMap(({ parts }) => parts.filter((part) => !isMarker(part)));
  const columns = [...new Set(withData.sort(byName).map((part) => part.name))];
  const row = ({ id, parts }: Entity) => {
    const cell = (column: string) => {
      const part = parts.find(({ name }) => name === column);
      return el("td", {}, part && brief(part.value));
    };
    const markers = parts.filter(isMarker).map((part) => part.name);
    return el(
      "tr",
      {},
      el("th", { scope: "row" }, entityLink(id, context)),
      columns.map(cell),
      el("td", {}, chips(markers)),
    );
  };
  const heading = (column: string) => [
    column,
    el("small", {}, fieldNames(withData.find(({ name }) => name === column)?.value ?? null)),
  ];
  return table("Entities", ["Entity", ...columns.map(heading), "Markers"], entities.map(row));
}

function archetypePage(id: number, total: number, context: PageContext): Content {
  const { subject, place, act } = context;
  const first = Math.min(place.firstRow, Math.floor(Math.max(total - 1, 0) / rowsPerPage) * rowsPerPage);
  const last = Math.min(first + rowsPerPage, total);
  const go = (label: string, possible: boolean, to: Partial<Place>) => {
    const onclick = () => possible && act(() => Object.assign(place, to));
    return el("button", { type: "button", "aria-disabled": !possible && "true", onclick }, label);
  };
  return [
    el(
      "div",
      "bar",
      go("‹ Archetypes", true, { archetype: undefined }),
      el(
        "span",
        "grow",
        total ? `${count(first + 1)} to ${count(last)} of ${count(total)}` : "Empty for now",
      ),
      go("Previous", first > 0, { firstRow: first - rowsPerPage }),
      go("Next", last < total, { firstRow: last }),
    ),
    entityTable(subject.list("rows", id, first, rowsPerPage), context),
  ];
}

function worldPage(context: PageContext): Content {
  const { subject, place, act } = context;
  const archetypes = subject.list("archetypes").sort((a, b) => a.id - b.id);
  if (place.archetype !== undefined)
    return archetypePage(
      place.archetype,
      archetypes.find(({ id }) => id === place.archetype)?.count ?? 0,
      context,
    );

  const order = rarestFirst(archetypes);
  const row = ({ id, count: size, components }: Archetype) => {
    const onclick = () => act(() => Object.assign(place, { archetype: id, firstRow: 0 }));
    const names = el("span", {}, chips(order(components)));
    return el(
      "button",
      { class: "archetype", type: "button", key: id, onclick },
      el("b", {}, count(size)),
      names,
    );
  };
  return el("div", "scroller", archetypes.map(row));
}

function entityPage(context: PageContext): Content {
  const entity = context.subject.list("selected");
  const hint = note(
    `No living entity is selected. Click ${context.subject.picks ? "something in the game, or " : ""}an id in a table.`,
  );
  return el("div", { class: "scroller padded", tabindex: 0 }, entity ? entityForm(entity, context) : hint);
}

function resourcesPage(context: PageContext): Content {
  const resources = context.subject.list("resources").sort(byName);
  const opaque = resources.filter(({ value }) => value === null).map(({ name }) => name);
  const rest = el("p", "note", "Not part of the state: ", chips(opaque));
  return el("div", "scroller padded", cards(resources, "", context), rest);
}

function treePage(context: PageContext): Content {
  const order = rarestFirst(context.subject.list("archetypes"));
  const families = context.subject.list("families").map(({ depth, entity }) => {
    const indent = el(
      "span",
      { class: "indent", "aria-hidden": "true" },
      depth > 0 && `${"  ".repeat(depth - 1)}└ `,
    );
    const names = el("span", {}, chips(order(entity.parts.map(({ name }) => name))));
    return el(
      "div",
      { class: "relative", role: "listitem", "aria-level": depth + 1 },
      indent,
      entityLink(entity.id, context),
      names,
    );
  });
  if (families.length === 0) return note("No entity has a parent.");
  return el("div", { class: "scroller padded", role: "list" }, families);
}

function systemsPage({ subject, act }: PageContext): Content {
  const systems = subject.list("systems");
  const slowest = Math.max(1, ...systems.map((system) => system.nanoseconds));
  const row = (system: System, index: number) => {
    const { name, enabled, nanoseconds, reads, writes } = system;
    const onchange = ({ checked }: HTMLInputElement) => act(() => subject.switchSystem(index, checked));
    const toggle = el("label", {}, el("input", { type: "checkbox", checked: enabled, onchange }), name);
    const bar = el("progress", { value: nanoseconds / slowest, "aria-hidden": "true" });
    return [
      system.set !== systems[index - 1]?.set && el("tr", "group", el("th", { colspan: 3 }, system.set)),
      el(
        "tr",
        enabled ? "" : "off",
        el("th", { scope: "row" }, toggle),
        el("td", "time", (nanoseconds / 1000).toFixed(1), bar),
        el(
          "td",
          "access",
          chips(
            writes.map((type) => `✎ ${type}`),
            "writes",
          ),
          chips(reads),
        ),
      ),
    ];
  };
  return table("Systems", ["System", "µs", "Writes (✎) and reads"], systems.map(row));
}

export const pages = {
  World: worldPage,
  Entity: entityPage,
  Resources: resourcesPage,
  Tree: treePage,
  Systems: systemsPage,
};
