// index.html's own script. It runs before the element is defined, and gives it the query string as attributes.

const query = new URLSearchParams(location.search);
const game = document.querySelector("shardwake-game");

for (const name of ["mode", "seed", "quality", "replay", "storage-key"]) {
  const value = query.get(name);
  if (value !== null) game?.setAttribute(name, value);
}
for (const name of ["autostart", "muted", "no-fullscreen"])
  game?.toggleAttribute(name, query.has(name) && !/^(0|false)$/i.test(query.get(name) ?? ""));
