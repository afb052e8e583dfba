// The demo page: each game's markup beside it, and a board for the contest if the site has a server with one.
import { boardId } from "../boards/protocol.ts";
import { latestRules } from "../engine/bridge.ts";
import { serverAddress } from "../link-base.ts";

const part = (selector: string) => document.querySelector(selector) as HTMLElement;

function markupOf(game: Element, extra: Record<string, string> = {}): string {
  const attributes = [
    ...[...game.attributes].map(({ name, value }) => [name, value]),
    ...Object.entries(extra),
  ];
  const lines = attributes.map(([name, value]) => `\n  ${name}="${value?.replaceAll("; ", ";\n    ")}"`);
  return `<shardwake-game${lines.join("")}\n></shardwake-game>`;
}

const [snippet, copy] = [part("#snippet"), part("#copy")];
snippet.textContent = `<script type="module" src="${new URL("shardwake.js", location.href)}"></script>\n<shardwake-game></shardwake-game>`;
copy.addEventListener("click", async () => {
  try {
    await navigator.clipboard.writeText(snippet.textContent ?? "");
    copy.textContent = "Copied";
  } catch {
    getSelection()?.selectAllChildren(snippet);
    copy.textContent = "Selected: now copy it";
  }
});

for (const section of ["#article", "#theme"])
  part(`${section} pre`).textContent = markupOf(part(`${section} shardwake-game`));

/** The site's own page names its server, if it has one. */
async function serverWithBoards(): Promise<string | undefined> {
  const page = new DOMParser().parseFromString(await (await fetch("index.html")).text(), "text/html");
  const named = page.querySelector("shardwake-game")?.getAttribute("server");
  const server = named ? serverAddress(named, location.href) : undefined;
  return server && (await (await fetch(`${server}api`)).json()).boards ? server : undefined;
}

const contest = part("#contest shardwake-game");
const board = boardId({ mode: "storm", rules: latestRules, seconds: 60 }, false);
void serverWithBoards()
  .catch(() => undefined)
  .then((server) => {
    part("#contest pre").textContent = markupOf(contest, {
      server: server ?? "https://play.example.com/",
      board,
    });
    part("#no-board").hidden = !!server;
    if (server) Object.assign(contest, { server, board });
  });
contest.addEventListener("shardwake:gameover", ({ detail: { result } }) => {
  part("#result").textContent =
    `The page heard: ${result.score} points, and a best cascade of ${result.best_cascade}.`;
});
