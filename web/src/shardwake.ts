// The script that a page includes. It is safe to load twice, as a classic script, and on a server.
import { ShardwakeElement } from "./element/element.ts";

if (globalThis.customElements && !customElements.get("shardwake-game"))
  customElements.define("shardwake-game", ShardwakeElement);
