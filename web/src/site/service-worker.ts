// Keeps the site playable offline. One build is one cache, stored whole or not at all, and it serves every page
// that loads from then on. A page that is already open asks only for files with a hash in their names, which
// the older caches go on serving until no such page is left. So an update never mixes old files with new.

/** Set by scripts/site.ts: each file's address with the hash of its content, and a hash of the whole build. */
declare const FILES: Record<string, string>;
declare const BUILD: string;

// The DOM's types and a worker's cannot be loaded together, so these are the few that are needed.
type Extendable = Event & { waitUntil(work: Promise<unknown>): void };
type Fetching = Event & { request: Request; respondWith(response: Promise<Response>): void };
type Message = Extendable & { data: unknown; source: { postMessage(message: string): void } };
declare const clients: { claim(): Promise<void>; matchAll(): Promise<unknown[]> };
declare function skipWaiting(): Promise<void>;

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
  await skipWaiting();
}

/** Caches are listed oldest first, and a newer one may be filling. */
async function dropOlderBuilds(): Promise<void> {
  const names = await caches.keys();
  for (const name of names.slice(0, Math.max(0, names.indexOf(cacheName))))
    if (name.startsWith(cachePrefix)) await caches.delete(name);
}

/** Each page says which build it is. */
async function hear({ data, source }: Message): Promise<void> {
  if (data !== BUILD) source.postMessage("outdated");
  else if ((await clients.matchAll()).length === 1) await dropOlderBuilds();
}

async function serve(file: string, request: Request, from: MultiCacheQueryOptions): Promise<Response> {
  const stored = await caches.match(file, from);
  // A host may redirect index.html to its folder, and a navigation refuses a redirected response.
  return stored ? new Response(stored.body, stored) : fetch(request);
}

addEventListener("install", (event) => (event as Extendable).waitUntil(store()));
// The first visit's page is claimed too, so that what it loads late is there offline.
addEventListener("activate", (event) => (event as Extendable).waitUntil(clients.claim()));
addEventListener("message", (event: Event) => (event as Message).waitUntil(hear(event as Message)));
addEventListener("fetch", (event) => {
  const { request } = event as Fetching;
  if (request.method !== "GET" || !request.url.startsWith(folder)) return;
  const file = request.url.slice(folder.length).replace(/[?#].*/, "") || "index.html";
  if (Object.hasOwn(FILES, file)) (event as Fetching).respondWith(serve(file, request, { cacheName }));
  else if (file.startsWith("shardwake-")) (event as Fetching).respondWith(serve(file, request, {}));
});

export {};
