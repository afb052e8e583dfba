// Makes build/web/shell.js, the script of the page that the engine gives any game.
import { writeFile } from "node:fs/promises";
import { bundleToText } from "./bundle.ts";

await writeFile("build/web/shell.js", await bundleToText("web/src/shell/index.ts", { format: "iife" }));
