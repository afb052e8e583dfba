// Only the site's own page does this, never the element, and only once the game has what it needs.

addEventListener("shardwake:ready", () => {
  try {
    navigator.serviceWorker.register("service-worker.js").catch(() => {});
  } catch {
    // A sandboxed frame or a plain http address has no service workers, and so no offline play.
  }
});

export {};
