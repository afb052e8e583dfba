// Runs first in each host page, and keeps count of what a guest leaves on it.
(() => {
  const probe = {
    draws: 0,
    events: [],
    violations: [],
    contexts: [],
    audio: [],
    memories: [],
    listeners: [],
  };
  const timers = new Set();
  window.probe = probe;
  if (window === top) localStorage.clear(); // Or the title would offer to continue the last test's run.

  const wrap = (owner, name, after) => {
    const original = owner[name];
    owner[name] = function (...args) {
      const result = original.apply(this, args);
      after(this, args, result);
      return result;
    };
  };

  for (const name of ["ready", "start", "pause", "resume", "score", "wave", "gameover", "error"])
    document.addEventListener(`shardwake:${name}`, ({ detail }) => probe.events.push({ name, detail }));
  document.addEventListener("securitypolicyviolation", (event) =>
    probe.violations.push(event.violatedDirective),
  );
  addEventListener("error", (event) => probe.violations.push(event.message));
  addEventListener("unhandledrejection", (event) => probe.violations.push(String(event.reason)));

  for (const draw of ["drawArrays", "drawElements", "drawArraysInstanced", "drawElementsInstanced"])
    wrap(WebGL2RenderingContext.prototype, draw, () => probe.draws++);
  wrap(HTMLCanvasElement.prototype, "getContext", (_canvas, _args, context) => {
    if (context) probe.contexts.push(new WeakRef(context));
  });
  wrap(WebAssembly, "instantiate", (_self, _args, instance) =>
    instance.then(({ exports }) => {
      for (const value of Object.values(exports))
        if (value instanceof WebAssembly.Memory) probe.memories.push(new WeakRef(value));
    }),
  );
  window.AudioContext = class extends AudioContext {
    constructor(...args) {
      super(...args);
      probe.audio.push(this);
    }
  };

  const outlivesGuest = (target) =>
    target === window || target === document || target instanceof MediaQueryList || target === document.body;
  wrap(EventTarget.prototype, "addEventListener", (target, [type, listener, options]) => {
    if (!outlivesGuest(target ?? window)) return;
    // Held weakly, or the probe itself would keep the game alive.
    const signal = options?.signal;
    const entry = { type, listener: new WeakRef(listener), ended: signal?.aborted };
    signal?.addEventListener("abort", Reflect.set.bind(null, entry, "ended", true, entry));
    probe.listeners.push(entry);
  });
  wrap(EventTarget.prototype, "removeEventListener", (_target, [type, listener]) => {
    for (const entry of probe.listeners)
      if (entry.type === type && entry.listener.deref() === listener) entry.ended = true;
  });

  const startTimeout = setTimeout;
  window.setTimeout = (run, delay) => {
    const id = startTimeout(() => timers.delete(id) && run(), delay);
    timers.add(id);
    return id;
  };
  wrap(window, "setInterval", (_self, _args, id) => timers.add(id));
  for (const clear of ["clearTimeout", "clearInterval"])
    wrap(window, clear, (_self, [id]) => timers.delete(id));

  probe.leftovers = () => ({
    listeners: probe.listeners.filter((entry) => !entry.ended).map((entry) => entry.type),
    timers: timers.size,
    contexts: probe.contexts.filter((context) => context.deref()?.isContextLost() === false).length,
    audio: probe.audio.filter((context) => context.state !== "closed").length,
    fonts: document.fonts.size,
  });

  probe.frames = async (count) => {
    for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
  };
  probe.until = async (holds) => {
    const giveUp = performance.now() + 100_000;
    while (!holds()) {
      if (performance.now() > giveUp) throw new Error(`This never came true: ${holds}`);
      await probe.frames(1);
    }
  };
  probe.ticks = (game, count) => {
    const from = game.state.tick;
    return probe.until(() => game.state.tick >= from + count);
  };
  probe.ready = async (root = document) => {
    await customElements.whenDefined("shardwake-game");
    await Promise.all([...root.querySelectorAll("shardwake-game")].map((game) => game.ready));
  };
  probe.inside = (game, selector) => game.shadowRoot.querySelector(selector);
  probe.hasContext = (game) => !probe.inside(game, "canvas").getContext("webgl2").isContextLost();
  /** Waits until some game draws. */
  probe.drawn = () => {
    const before = probe.draws;
    return probe.until(() => probe.draws > before);
  };
  /** The text that an element is showing, such as an error. */
  probe.alert = (game) => game.shadowRoot.querySelector(".status[role=alert]")?.textContent;
})();
