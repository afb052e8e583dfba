// The inspector: a panel beside the game that shows its world and lets the user change it. This module is
// downloaded when it is first opened, and closing it removes every element, style and listener again.
import type { UiContext } from "../engine/types.ts";
import { FrameGraph } from "./frame-graph.ts";
import styles from "./inspector.css";
import { Link } from "./link.ts";
import { type PageContext, pages } from "./pages.ts";
import { type Content, el, patch } from "./tree.ts";

const refreshMilliseconds = 200;

type PageName = keyof typeof pages;

class Panel implements PageContext {
  readonly element = document.createElement("section");
  readonly link: Link;
  readonly place = { firstRow: 0 };
  readonly #context: UiContext;
  readonly #close: () => void;
  readonly #main = document.createElement("div");
  readonly #legend = document.createElement("p");
  readonly #graph = new FrameGraph();
  #page: PageName = "World";
  #colliders = false;
  #refusal = "";
  #refreshedAt = 0;

  constructor(context: UiContext, link: Link, close: () => void) {
    this.#context = context;
    this.link = link;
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
      this.link.select(id);
      this.#page = "Entity";
    });
  }

  /** The point is in shares of the canvas's size. */
  pick(x: number, y: number): void {
    this.act(() => {
      this.link.call((engine) => engine.inspectorPick(x, y));
      if (this.link.list("selected")) this.#page = "Entity";
    });
  }

  edit(id: string, path: string, value: number): void {
    this.act(() => {
      const refusal = this.link.edit(id, path, value);
      this.#refusal = refusal && `${path}: ${refusal}`;
    });
  }

  onFrame(): void {
    const [ticks, view] = this.link.list("frameTimes");
    const { running, rewound } = this.link.list("status");
    if (running) this.#graph.add(ticks, view);
    if (rewound !== undefined) this.link.call((module) => module.inspectorCatchUp());
    if (performance.now() - this.#refreshedAt >= refreshMilliseconds) this.refresh();
  }

  refresh(): void {
    // Focus must not fall out of the element with a removed control, or the game would lose its keys.
    const rescueFocus = (leaving: Node) => {
      if (leaving.contains(this.#context.root.activeElement)) this.element.focus({ preventScroll: true });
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
    const { engine } = this.#context;
    const { tick, running, reach, rewound } = this.link.list("status");
    const { phase, entities } = engine.state;
    const button = (label: string, action: () => void, possible = true) =>
      el(
        "button",
        { type: "button", "aria-disabled": !possible && "true", onclick: () => possible && this.act(action) },
        label,
      );
    const step = (forwards: boolean) => () => this.link.call((module) => module.inspectorStep(forwards));
    const toggleRunning = () => {
      this.link.call((module) => module.inspectorRun(!running));
      if (engine.state.phase === "playing") engine.canvas.focus({ preventScroll: true });
    };
    const onchange = ({ checked }: HTMLInputElement) => {
      this.#colliders = checked;
      this.link.call((module) => module.inspectorShowColliders(checked));
    };
    return [
      el(
        "div",
        "bar",
        button("Step back", step(false), reach > 0),
        button(running ? "Pause" : "Run", toggleRunning),
        button("Step", step(true)),
        el(
          "label",
          "grow",
          el("input", { type: "checkbox", checked: this.#colliders, onchange }),
          "Colliders",
        ),
        el("button", { type: "button", onclick: this.#close }, "Close"),
      ),
      el(
        "p",
        "summary",
        `Tick ${tick.toLocaleString("en")} · ${entities.toLocaleString("en")} entities`,
        rewound !== undefined && ` · Rewinding, ${rewound}%`,
        phase !== "menu" && !engine.run.recorded && el("span", "edited", " · Edited, so not ranked"),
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

/** Returns the function that closes it. `onClose` is called however it closes, before its focus is lost. */
export function openInspector(context: UiContext, onClose: () => void): () => void {
  const { root, engine } = context;
  const lifetime = new AbortController();
  const { signal } = lifetime;
  const close = () => lifetime.abort();
  context.signal.addEventListener("abort", close, { signal });

  const link = new Link(engine);
  link.call((module) => module.inspectorOpen(true));
  if (engine.state.phase === "playing") engine.pause();

  const panel = new Panel(context, link, close);
  const hadFocus = root.activeElement !== null;
  context.addStyles(styles, signal);
  context.box.append(panel.element);
  panel.refresh();
  if (hadFocus) panel.element.focus({ preventScroll: true });

  const stopFollowing = engine.on("frame", () => signal.aborted || panel.onFrame());
  const { canvas } = engine;
  const pick = ({ offsetX, offsetY }: MouseEvent) =>
    panel.pick(offsetX / canvas.clientWidth, offsetY / canvas.clientHeight);
  canvas.addEventListener("click", pick, { signal });
  // On its way down, so that it is heard wherever the focus is. In flight it goes on to pause the game as well.
  const closeOnEscape = (event: KeyboardEvent) => {
    if (event.key !== "Escape") return;
    event.preventDefault();
    close();
  };
  context.box.addEventListener("keydown", closeOnEscape, { signal, capture: true });

  signal.addEventListener("abort", () => {
    stopFollowing();
    if (!context.signal.aborted) onClose();
    panel.element.remove();
    link.call((module) => module.inspectorOpen(false));
  });
  return close;
}
