// The inspector, for a game that engine::run drives.
import { entityOf, type Subject, topics } from "../inspector/model.ts";
import { Panel } from "../inspector/panel.tsx";
import { call } from "./module.ts";

export class ShellInspector {
  #panel: Panel | undefined;
  #lifetime = new AbortController();
  readonly #canvas: HTMLCanvasElement;
  readonly #styles = document.createElement("style");

  constructor(canvas: HTMLCanvasElement, styles: string) {
    this.#canvas = canvas;
    this.#styles.textContent = styles;
  }

  get open(): boolean {
    return this.#panel !== undefined;
  }

  toggle(): void {
    call("inspect", !this.open);
    if (this.#panel) {
      this.#lifetime.abort();
      this.#styles.remove();
      this.#panel = undefined;
      this.#canvas.focus();
      return;
    }
    this.#lifetime = new AbortController();
    this.#panel = new Panel(this.#subject(), () => this.toggle(), this.#lifetime.signal);
    this.#canvas.after(this.#styles, this.#panel.element);
    this.#panel.refresh();
  }

  onFrame(): void {
    this.#panel?.onFrame();
  }

  #subject(): Subject {
    const parts = (id: string) => Object.values(entityOf(id));
    return {
      list: (topic, table = 0, first = 0, count = 0) =>
        JSON.parse(call("list", topics.indexOf(topic), table, first, count)),
      run: (running) => {
        call("run", running);
        if (running) this.#canvas.focus();
      },
      step: (forwards) => call("step", forwards),
      select: (id) => call("select", ...parts(id)),
      edit: (id, path, value) => call("edit", ...parts(id), path, value),
      switchSystem: (index, enabled) => call("switch_system", index, enabled),
    };
  }
}
