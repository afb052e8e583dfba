// A portal shows the game in a frame, and asks that playing never scrolls the page around it.

const scrolls = (node: EventTarget, { deltaY }: WheelEvent): boolean =>
  node instanceof Element &&
  getComputedStyle(node).overflowY === "auto" &&
  (deltaY < 0 ? node.scrollTop > 0 : node.scrollTop + node.clientHeight < node.scrollHeight - 1);

addEventListener(
  "wheel",
  (event) =>
    event.ctrlKey || event.composedPath().some((node) => scrolls(node, event)) || event.preventDefault(),
  { passive: false },
);
// The game takes these keys itself, except while it loads or is held back.
addEventListener(
  "keydown",
  (event) => /^(Arrow|Space)/.test(event.code) && event.target === document.body && event.preventDefault(),
);

export {};
