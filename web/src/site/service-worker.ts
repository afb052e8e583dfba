// Keeps the site playable offline. One build is one cache, stored whole or not at all, and a page is served
// from one cache for its whole life. So an update never mixes old files with new.

/** Set by scripts/site.ts: each file's address with the hash of its content, and a hash of them all. */
declare const FILES: Record<string, string>;
declare const BUILD: string;

// The DOM's types and a worker's cannot be loaded together, so these are the few that are needed.
type Extendable = Event & { waitUntil(work: Promise<unknown>): void };
type Fetching = Event & { request: Request; respondWith(response: Promise<Response>): void };

const folder = new URL("./", location.href).href;
// Other sites may share the origin, as they do on GitHub Pages.
const cachePrefix = `shardwake ${folder} `;
const cacheName = cachePrefix + BUILD;

async function store(): Promise<void> {
  // `integrity` fails the install if a deployment is half done, or a proxy holds an old file.
  const requests = Object.entries(FILES).map(
    ([file, integrity]) => new Request(file, { cache: "no-cache", integrity }),
  );
  await (await caches.open(cacheName)).addAll(requests);
}

// There is no skipWaiting: the new build takes over once no page of the old one is open.
async function dropOlderBuilds(): Promise<void> {
  for (const name of await caches.keys())
    if (name.startsWith(cachePrefix) && name !== cacheName) await caches.delete(name);
}

async function serve(file: string, request: Request): Promise<Response> {
  const stored = await caches.match(file, { cacheName });
  // A host may redirect index.html to its folder, and a navigation refuses a redirected response.
  return stored ? new Response(stored.body, stored) : fetch(request);
}

addEventListener("install", (event) => (event as Extendable).waitUntil(store()));
addEventListener("activate", (event) => (event as Extendable).waitUntil(dropOlderBuilds()));
addEventListener("fetch", (event) => {
  const { request } = event as Fetching;
  if (request.method !== "GET" || !request.url.startsWith(folder)) return;
  const file = request.url.slice(folder.length).replace(/[?#].*/, "") || "index.html";
  if (Object.hasOwn(FILES, file)) (event as Fetching).respondWith(serve(file, request));
});

export {};
