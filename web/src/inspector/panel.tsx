// The inspector's panel, which shows any game's world and lets the user change it.
import { signal } from "@preact/signals";
import { render, type VNode } from "preact";
import { keepFocusWithin } from "../widgets/focus.ts";
import { FrameGraph, framesShown, type Sample } from "./frame-graph.tsx";
import type { Subject } from "./model.ts";
import { button, type PageContext, pages } from "./pages.tsx";

const refreshMilliseconds = 200;

type PageName = keyof typeof pages;

export class Panel implements PageContext {
  readonly element = document.createElement("section");
  readonly subject: Subject;
  readonly place = { firstRow: 0 };
  readonly #close: () => void;
  readonly #samples = signal<Sample[]>([]);
  #page: PageName = "World";
  #colliders = false;
  #refusal = "";
  #refreshedAt = 0;

  /** The caller puts `element` into the page. It leaves when `lifetime` ends. */
  constructor(subject: Subject, close: () => void, lifetime: AbortSignal) {
    this.subject = subject;
    this.#close = close;
    const { element } = this;
    Object.assign(element, { className: "inspector", lang: "en", tabIndex: -1, ariaLabel: "Inspector" });
    keepFocusWithin(element, () => element.focus({ preventScroll: true }), lifetime);
    lifetime.addEventListener("abort", () => {
      render(null, element);
      element.remove();
    });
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
    if (this.subject.list("status").running)
      this.#samples.value = [
        ...this.#samples.value.slice(1 - framesShown),
        { ticks: ticks / 1e6, view: view / 1e6 },
      ];
    if (performance.now() - this.#refreshedAt >= refreshMilliseconds) this.refresh();
  }

  refresh(): void {
    const tab = (name: PageName) => {
      const open = () =>
        this.act(() => {
          this.#page = name;
        });
      return (
        <button type="button" aria-current={name === this.#page || undefined} onClick={open}>
          {name}
        </button>
      );
    };
    render(
      <>
        <div class="main">
          {this.#toolbar()}
          <div class="tabs">{(Object.keys(pages) as PageName[]).map(tab)}</div>
          <div class="page" key={this.#page}>
            {pages[this.#page](this)}
          </div>
          <p class="refusal" role="alert">
            {this.#refusal || undefined}
          </p>
        </div>
        <FrameGraph samples={this.#samples} />
      </>,
      this.element,
    );
    this.#refreshedAt = performance.now();
  }

  #toolbar(): VNode {
    const { subject, act } = this;
    const { tick, running, reach, rewound } = subject.list("status");
    const entities = subject.list("archetypes").reduce((sum, { count }) => sum + count, 0);
    const remark = subject.remark?.();
    const toggleColliders = () =>
      act(() => {
        this.#colliders = !this.#colliders;
        subject.showColliders?.(this.#colliders);
      });
    return (
      <>
        <div class="bar">
          {button("Step back", () => act(() => subject.step(false)), reach > 0)}
          {button(running ? "Pause" : "Run", () => act(() => subject.run(!running)))}
          {button("Step", () => act(() => subject.step(true)))}
          {subject.showColliders ? (
            <label class="grow">
              <input type="checkbox" checked={this.#colliders} onChange={toggleColliders} />
              Colliders
            </label>
          ) : (
            <span class="grow" />
          )}
          {button("Close", this.#close)}
        </div>
        <p class="summary">
          {`Tick ${tick.toLocaleString("en")} · ${entities.toLocaleString("en")} entities`}
          {rewound !== undefined && ` · Rewinding, ${rewound}%`}
          {remark && <span class="edited">{` · ${remark}`}</span>}
        </p>
      </>
    );
  }
}
