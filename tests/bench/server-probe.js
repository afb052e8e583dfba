// Loaded into the server by server-load.ts, to report its use of CPU and memory when asked.
process.on("message", (collect) => {
  if (collect) globalThis.gc();
  const { user, system } = process.cpuUsage();
  const { rss, heapUsed } = process.memoryUsage();
  process.send({ cpuSeconds: (user + system) / 1e6, rss, heapUsed });
});
process.channel.unref();
