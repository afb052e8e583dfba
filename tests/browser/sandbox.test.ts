import assert from "node:assert/strict";
import { test } from "node:test";
import { newPage, servePage } from "./harness.ts";
import { calm, choose } from "./player.ts";

const cases = [
  ["allow-scripts", /^If no file arrives, the page around the game does not allow downloads/],
  ["allow-scripts allow-same-origin", /^The page around the game does not allow downloads/],
  ["allow-scripts allow-same-origin allow-downloads", undefined],
];

test("a download that a sandbox may have refused says so", async (t) => {
  const page = await newPage(t, calm);
  const inner = servePage(
    "/framed.html",
    '<script type="module" src="/shardwake.js"></script><shardwake-game quality="low"></shardwake-game>',
  );
  const frame = page.frameLocator("iframe");
  for (const [sandbox, warning] of cases) {
    const markup = `<iframe sandbox="${sandbox}" src="${inner}" width="440" height="250"></iframe>`;
    await page.goto(servePage("/sandbox.html", markup));
    const download = warning ? undefined : page.waitForEvent("download");
    await choose(frame, "Settings", "Save", "Export save");
    const said = frame.getByText("does not allow downloads");
    if (download) assert.equal(await download.then(() => said.count()), 0);
    else assert.match(await said.textContent(), warning);
  }
  page.errors = page.errors.filter((error) => !/sandbox/.test(error));
});
