// The inspector beside Shardwake. This module is downloaded when it is first opened, and closing it removes every
// element, style and listener again.
import type { Engine } from "../engine/types.ts";
import styles from "./inspector.css";
import { entityOf, type Subject } from "./model.ts";
import { Panel } from "./panel.tsx";

interface Context {
  root: ShadowRoot;
  box: HTMLElement;
  engine: Engine;
  signal: AbortSignal;
  addStyles(css: string, signal: AbortSignal): void;
}

function subjectOf(engine: Engine): Subject {
  const call = engine.withModule.bind(engine);
  return {
    list: (topic, table = 0, first = 0, count = 0) =>
      JSON.parse(call((module) => module.inspectorList(topic, table, first, count)) ?? ""),
    run(running) {
      call((module) => module.inspectorRun(running));
      if (engine.phase === "playing") engine.canvas.focus({ preventScroll: true });
    },
    step: (forwards) => call((module) => module.inspectorStep(forwards)),
    select: (id) => call((module) => module.inspectorSelect(entityOf(id))),
    edit: (id, path, value) => call((module) => module.inspectorEdit(entityOf(id), path, value)) ?? "",
    switchSystem: (index, enabled) => call((module) => module.inspectorSwitch(index, enabled)),
    picks: true,
    showColliders: (show) => call((module) => module.inspectorShowColliders(show)),
    remark: () => (engine.phase === "menu" || engine.run.recorded ? "" : "Edited, so not ranked"),
  };
}

/** Returns the function that closes it. `onClose` is called however it closes, before its focus is lost. */
export function openInspector(context: Context, onClose: () => void): () => void {
  const { root, engine } = context;
  const lifetime = new AbortController();
  const { signal } = lifetime;
  const close = () => lifetime.abort();
  context.signal.addEventListener("abort", close, { signal });

  engine.withModule((module) => module.inspectorOpen(true));
  if (engine.phase === "playing") engine.pause();

  const subject = subjectOf(engine);
  signal.addEventListener("abort", () => context.signal.aborted || onClose());
  const panel = new Panel(subject, close, signal);
  const hadFocus = root.activeElement !== null;
  context.addStyles(styles, signal);
  context.box.append(panel.element);
  panel.refresh();
  if (hadFocus) panel.element.focus({ preventScroll: true });

  const stopFollowing = engine.on("frame", () => {
    if (signal.aborted) return;
    if (subject.list("status").rewound !== undefined)
      engine.withModule((module) => module.inspectorCatchUp());
    panel.onFrame();
  });
  const { canvas } = engine;
  const pick = ({ offsetX, offsetY }: MouseEvent) => {
    engine.withModule((module) =>
      module.inspectorPick(offsetX / canvas.clientWidth, offsetY / canvas.clientHeight),
    );
    panel.showSelected();
  };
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
    engine.withModule((module) => module.inspectorOpen(false));
  });
  return close;
}
