// The demo page: the snippet to copy, buttons that call the element's methods, and the log of its events.
import type { Mode, ShardwakeEventMap } from "../api.ts";

const game = document.querySelector("shardwake-game");
const snippet = document.querySelector("#snippet");
const log = document.querySelector("#log");
const copy = document.querySelector("#copy");
const longestLog = 7;

if (snippet) {
  const address = new URL("shardwake.js", location.href);
  snippet.textContent = `<script type="module" src="${address}"></script>\n<shardwake-game></shardwake-game>`;
  copy?.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(snippet.textContent ?? "");
      copy.textContent = "Copied";
    } catch {
      getSelection()?.selectAllChildren(snippet);
      copy.textContent = "Selected: now copy it";
    }
  });
}

for (const button of document.querySelectorAll<HTMLElement>("[data-mode]")) {
  const pilot = button.dataset.pilot === "expert" ? "expert" : undefined;
  button.addEventListener("click", () => {
    game?.scrollIntoView({ block: "nearest" });
    game?.start({ mode: button.dataset.mode as Mode, pilot });
  });
}

for (const name of ["ready", "start", "pause", "resume", "score", "wave", "gameover", "error"] as const) {
  document.addEventListener(
    `shardwake:${name}`,
    ({ type, detail }: ShardwakeEventMap[keyof ShardwakeEventMap]) => {
      const line = document.createElement("li");
      const facts =
        "message" in detail ? detail.message : `${detail.mode}, wave ${detail.wave}, score ${detail.score}`;
      line.textContent = `${type.padEnd(19)} ${facts}`;
      log?.prepend(line);
      log?.children[longestLog]?.remove();
    },
  );
}
