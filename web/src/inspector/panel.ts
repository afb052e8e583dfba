// The inspector's panel, which shows any game's world and lets the user change it.
import { FrameGraph } from "./frame-graph.ts";
import type { Subject } from "./model.ts";
import { type PageContext, pages } from "./pages.ts";
import { type Content, el, patch } from "./tree.ts";

const refreshMilliseconds = 200;

type PageName = keyof typeof pages;

export class Panel implements PageContext {
  readonly element = document.createElement("section");
  readonly subject: Subject;
  readonly place = { firstRow: 0 };
  readonly #close: () => void;
  readonly #main = document.createElement("div");
  readonly #legend = document.createElement("p");
  readonly #graph = new FrameGraph();
  #page: PageName = "World";
  #colliders = false;
  #refusal = "";
  #refreshedAt = 0;

  constructor(subject: Subject, close: () => void) {
    this.subject = subject;
    this.#close = close;
    const footer = document.createElement("div");
    footer.className = "graph";
    footer.append(this.#graph.element, this.#legend);
    this.#main.className = "main";
    Object.assign(this.element, { className: "inspector", lang: "en", tabIndex: -1 });
    this.element.setAttribute("aria-label", "Inspector");
    this.element.append(this.#main, footer);
  }

  readonly act = (action: () => void): void => {
    this.#refusal = "";
    action();
    this.refresh();
  };

  select(id: string): void {
    this.act(() => {
      this.subject.select(id);
      this.#page = "Entity";
    });
  }

  /** For when the game has selected something itself. */
  showSelected(): void {
    this.act(() => {
      if (this.subject.list("selected")) this.#page = "Entity";
    });
  }

  edit(id: string, path: string, value: number): void {
    this.act(() => {
      const refusal = this.subject.edit(id, path, value);
      this.#refusal = refusal && `${path}: ${refusal}`;
    });
  }

  onFrame(): void {
    const [ticks, view] = this.subject.list("frameTimes");
    if (this.subject.list("status").running) this.#graph.add(ticks, view);
    if (performance.now() - this.#refreshedAt >= refreshMilliseconds) this.refresh();
  }

  refresh(): void {
    // Focus must not fall out of the element with a removed control, or the game would lose its keys.
    const rescueFocus = (leaving: Node) => {
      if (leaving.contains((this.element.getRootNode() as Document).activeElement))
        this.element.focus({ preventScroll: true });
    };
    const page = el("div", { class: "page", key: this.#page }, pages[this.#page](this));
    const refusal = el("p", { class: "refusal", role: "alert" }, this.#refusal);
    patch(this.#main, [this.#toolbar(), this.#tabs(), page, refusal], rescueFocus);

    const time = (part: "ticks" | "view") =>
      el("span", part, `${part} ${this.#graph.mean(part).toFixed(2)} ms`);
    patch(
      this.#legend,
      [time("view"), time("ticks"), el("span", {}, `top ${this.#graph.scale} ms`)],
      rescueFocus,
    );
    this.#refreshedAt = performance.now();
  }

  #toolbar(): Content {
    const { subject } = this;
    const { tick, running, reach, rewound } = this.subject.list("status");
    const entities = subject.list("archetypes").reduce((sum, { count }) => sum + count, 0);
    const remark = subject.remark?.();
    const button = (label: string, action: () => void, possible = true) =>
      el(
        "button",
        { type: "button", "aria-disabled": !possible && "true", onclick: () => possible && this.act(action) },
        label,
      );
    const step = (forwards: boolean) => () => subject.step(forwards);
    const onchange = ({ checked }: HTMLInputElement) => {
      this.#colliders = checked;
      subject.showColliders?.(checked);
    };
    return [
      el(
        "div",
        "bar",
        button("Step back", step(false), reach > 0),
        button(running ? "Pause" : "Run", () => subject.run(!running)),
        button("Step", step(true)),
        subject.showColliders
          ? el(
              "label",
              "grow",
              el("input", { type: "checkbox", checked: this.#colliders, onchange }),
              "Colliders",
            )
          : el("span", "grow"),
        el("button", { type: "button", onclick: this.#close }, "Close"),
      ),
      el(
        "p",
        "summary",
        `Tick ${tick.toLocaleString("en")} · ${entities.toLocaleString("en")} entities`,
        rewound !== undefined && ` · Rewinding, ${rewound}%`,
        remark && el("span", "edited", ` · ${remark}`),
      ),
    ];
  }

  #tabs(): Content {
    const tab = (name: PageName) => {
      const onclick = () =>
        this.act(() => {
          this.#page = name;
        });
      return el("button", { type: "button", "aria-current": name === this.#page && "true", onclick }, name);
    };
    return el("div", "tabs", (Object.keys(pages) as PageName[]).map(tab));
  }
}
