// Runs the built server as its users do.
import { spawn } from "node:child_process";
import { once } from "node:events";

export const program = "build/server/shardwake-server.js";

/** Resolves when the command has printed its address. */
export async function launch(command, words, options = {}) {
  const child = spawn(command, words, { stdio: ["ignore", "pipe", "inherit"], ...options });
  const exited = once(child, "close");
  let output = "";
  child.stdout.on("data", (text) => {
    output += text;
  });
  async function printed(pattern) {
    while (!pattern.test(output)) {
      if (child.stdout.readableEnded) throw new Error(`It ended without printing ${pattern}: ${output}`);
      await Promise.race([once(child.stdout, "data"), exited]);
    }
    return pattern.exec(output);
  }
  const stop = () => {
    child.kill();
    return exited;
  };
  return {
    url: (await printed(/http:[^\s"]+(?=\/)/))[0],
    child,
    exited,
    stop,
    printed,
    output: () => output,
  };
}

export const runServer = (flags = [], nodeFlags = [], stdio = [], environment = {}) =>
  launch(process.execPath, [...nodeFlags, program, "--port", "0", ...flags], {
    stdio: ["ignore", "pipe", "inherit", ...stdio],
    env: { ...process.env, DATABASE_URL: "", ...environment },
  });
