// A TCP proxy on loopback, to put before a page. Loopback has no delay and never falls silent, which hides faults.
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

export interface Proxy {
  url: string;
  /** Milliseconds each way. */
  delay: number;
  /** Stops passing bytes without closing anything, as a phone in a tunnel does. They arrive after `restore`. */
  silence(): void;
  restore(): void;
  /** Breaks every connection, so that both ends know at once. */
  cut(): void;
  close(): void;
}

export async function startProxy(target: string, delay = 0): Promise<Proxy> {
  const sockets = new Set<Socket>();
  const flushes = new Set<() => void>();
  let silent = false;

  /** Null stands for the end of the stream, which takes its turn as bytes do. */
  function carry(from: Socket, to: Socket): void {
    const queue: { due: number; bytes: Buffer | null }[] = [];
    let timer: NodeJS.Timeout | undefined;
    function flush(): void {
      clearTimeout(timer);
      for (let next = queue[0]; next && !silent; next = queue[0]) {
        const wait = next.due - performance.now();
        if (wait > 0) {
          timer = setTimeout(flush, wait);
          return;
        }
        queue.shift();
        if (next.bytes) to.write(next.bytes);
        else {
          to.end();
          flushes.delete(flush);
        }
      }
    }
    const take = (bytes: Buffer | null) =>
      queue.push({ due: performance.now() + proxy.delay, bytes }) === 1 && flush();
    sockets.add(from);
    flushes.add(flush);
    from.setNoDelay();
    from.on("data", take);
    from.on("error", () => {}); // It closes too.
    from.on("close", () => sockets.delete(from) && take(null));
  }

  const server = createServer((page) => {
    const upstream = connect(Number(new URL(target).port), "127.0.0.1");
    carry(page, upstream);
    carry(upstream, page);
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));

  const proxy: Proxy = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    delay,
    silence() {
      silent = true;
    },
    restore() {
      silent = false;
      for (const flush of flushes) flush();
    },
    cut() {
      for (const socket of sockets) socket.destroy();
    },
    close() {
      proxy.cut();
      server.close();
    },
  };
  return proxy;
}
