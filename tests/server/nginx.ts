// Runs the documented configuration of nginx on loopback, changed only in its paths and ports.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { listen } from "../../scripts/server.ts";

/** `socket` has what a guest needs to connect. */
export async function startNginx(servers) {
  const folder = mkdtempSync(`${tmpdir()}/shardwake-nginx-`);
  chmodSync(folder, 0o755); // Under root, its workers run as nobody, and keep large bodies here.
  const spare = await listen(() => {});
  spare.close();
  const url = spare.url.replace("http", "https");

  const certificate = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test";
  const files = "-addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem";
  execFileSync("openssl", `${certificate} ${files}`.split(" "), { cwd: folder, stdio: "ignore" });

  const documented = (name) =>
    readFileSync(`web/server/${name}`, "utf8").replace(
      /\/(etc\/ssl\/shardwake|etc\/nginx|var\/log\/nginx|run)\b/g,
      folder,
    );
  const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((use) => `${use}_temp_path temp;`);
  const main = documented("nginx-main.conf")
    .replace(/^user .*/m, "")
    .replace("http {", `$& ${scratch.join(" ")} access_log stray.log;`);
  writeFileSync(`${folder}/nginx.conf`, `daemon off; error_log stderr notice; ${main}`);
  function configure(upstreams) {
    const site = documented("nginx.conf")
      .replace(/(?: *server 127\.0\.0\.1:\d+(.*)\n)+/, (_all, rest) =>
        upstreams.map((server) => `server ${new URL(server.url).host}${rest}\n`).join(""),
      )
      .replace("listen 443", `listen ${new URL(url).host}`);
    writeFileSync(`${folder}/shardwake.conf`, site);
  }
  configure(servers);

  const nginx = spawn("nginx", ["-p", folder, "-c", "nginx.conf", "-e", "stderr"]);
  const closed = once(nginx, "close");
  let said = "";
  await new Promise((resolve, reject) => {
    nginx.on("error", reject).on("exit", () => reject(new Error(said)));
    nginx.stderr.on("data", (text) => {
      said += text;
      if (said.includes("start worker process")) resolve();
    });
  });

  let logs: string | undefined;
  return {
    url,
    socket: { ca: readFileSync(`${folder}/fullchain.pem`), origin: url },
    reload(upstreams) {
      configure(upstreams);
      nginx.kill("SIGHUP");
    },
    /** Resolves to all that it has logged anywhere. */
    async stop() {
      nginx.kill();
      await closed;
      logs ??=
        said +
        ["error", "shardwake", "stray"].map((name) => readFileSync(`${folder}/${name}.log`, "utf8")).join("");
      rmSync(folder, { recursive: true, force: true });
      return logs;
    },
  };
}
