// Runs the built server as its users do.
import { spawn } from "node:child_process";
import { once } from "node:events";

export const program = "build/server/shardwake-server.js";

/** Resolves when the command has printed its address. */
export async function launch(command, words, options = {}) {
  const child = spawn(command, words, { stdio: ["ignore", "pipe", "inherit"], ...options });
  const exited = once(child, "exit");
  const [line] = await Promise.race([once(child.stdout, "data"), exited]);
  const stop = () => {
    child.kill();
    return exited;
  };
  return { url: /http:\S+(?=\/)/.exec(String(line))[0], child, stop };
}

export const runServer = (flags = [], nodeFlags = [], stdio = []) =>
  launch(process.execPath, [...nodeFlags, program, "--port", "0", ...flags], {
    stdio: ["ignore", "pipe", "inherit", ...stdio],
  });
