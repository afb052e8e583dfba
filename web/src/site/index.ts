// index.html's own script. It runs before the element is defined, and gives it the query string as attributes.
import { attributeTable } from "../element/attribute-table.ts";

const query = new URLSearchParams(location.search);
const game = document.querySelector("shardwake-game");

for (const { name, flag, notFromQuery } of [
  ...attributeTable,
  { name: "lang", flag: false, notFromQuery: false },
]) {
  const value = query.get(name);
  if (value === null || notFromQuery) continue;
  if (flag) game?.toggleAttribute(name, !/^(0|false)$/i.test(value));
  else game?.setAttribute(name, value);
}
