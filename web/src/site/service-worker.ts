// Keeps the site playable offline. One build is one cache, stored whole or not at all, and it serves every page
// that loads from then on. A page that is already open asks only for files with a hash in their names, which
// the older caches go on serving until no such page is left. So an update never mixes old files with new.
// The pages, icons and manifest are the owner's to edit, so they have no hash and the network's copy comes first.

/** Set by scripts/site.ts: the game's files with the hash of each, the owner's files, and a hash of the whole build. */
declare const FILES: Record<string, string>;
declare const OWNERS_FILES: string[];
declare const BUILD: string;

// The DOM's types and a worker's cannot be loaded together, so these are the few that are needed.
type Extendable = Event & { waitUntil(work: Promise<unknown>): void };
type Fetching = Extendable & { request: Request; respondWith(response: Promise<Response>): void };
type Message = Extendable & { data: unknown };
declare const clients: { claim(): Promise<void>; matchAll(): Promise<unknown[]> };
declare function skipWaiting(): Promise<void>;

const folder = new URL("./", location.href).href;
// Other sites may share the origin, as they do on GitHub Pages.
const cachePrefix = `shardwake ${folder} `;
const cacheName = cachePrefix + BUILD;
/** How long an owner's file may take before the stored copy is used. */
const patienceMilliseconds = 1000;

/** A language, or the means to make a clip, is stored only for one who has used it. This is its name in any build. */
const optional = (file: string) => /shardwake-(language-\w+|encode|owners)-/.exec(file)?.[1];

/** `integrity` fails the install if a deployment is half done, or a proxy holds an old file. */
const checked = (file: string) => new Request(file, { cache: "no-cache", integrity: FILES[file] });

async function usedBefore(): Promise<unknown[]> {
  const names = (await caches.keys()).filter((name) => name.startsWith(cachePrefix));
  const stored = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
  return stored.flat().map(({ url }) => optional(url));
}

async function keep(file: string): Promise<void> {
  if (!optional(file) || !Object.hasOwn(FILES, file) || (await caches.match(file, { cacheName }))) return;
  if (await caches.has(cacheName)) await (await caches.open(cacheName)).add(checked(file));
}

async function store(): Promise<void> {
  const used = await usedBefore();
  const requests = Object.keys(FILES)
    .filter((file) => !optional(file) || used.includes(optional(file)))
    .map(checked);
  const cache = await caches.open(cacheName);
  await cache.addAll([...requests, new Request("index.html", { cache: "no-cache" })]);
  // The owner may have deleted these.
  const others = OWNERS_FILES.filter((file) => file !== "index.html");
  await Promise.allSettled(others.map((file) => cache.add(new Request(file, { cache: "no-cache" }))));
  await skipWaiting();
}

/** Caches are listed oldest first, and a newer one may be filling. */
async function dropOlderBuilds(): Promise<void> {
  const names = await caches.keys();
  for (const name of names.slice(0, Math.max(0, names.indexOf(cacheName))))
    if (name.startsWith(cachePrefix)) await caches.delete(name);
}

async function hear({ data }: Message): Promise<void> {
  if (data === "current" && (await clients.matchAll()).length === 1) await dropOlderBuilds();
  // What a page fetched before this worker was there.
  if (Array.isArray(data))
    await Promise.allSettled(data.map((address) => keep(String(address).slice(folder.length))));
}

async function serve(file: string, request: Request, from: MultiCacheQueryOptions): Promise<Response> {
  const stored = await caches.match(file, from);
  // A host may redirect index.html to its folder, and a navigation refuses a redirected response.
  return stored ? new Response(stored.body, stored) : fetch(request);
}

const buildOf = async (page?: Response) =>
  /shardwake-build-(\w+)/.exec((await page?.clone().text()) ?? "")?.[1];

/** Takes an edit of the stored file, and leaves another build's page to that build's worker. */
async function refresh(file: string): Promise<void> {
  const fresh = await fetch(file, { cache: "no-cache" });
  const known = [BUILD, await buildOf(await caches.match(file, { cacheName }))];
  if (fresh.ok && known.includes(await buildOf(fresh)) && (await caches.has(cacheName)))
    await (await caches.open(cacheName)).put(file, fresh);
}

async function serveFresh(file: string, event: Fetching): Promise<Response> {
  const refreshed = refresh(file).catch(() => {});
  event.waitUntil(refreshed);
  await Promise.race([refreshed, new Promise((resolve) => setTimeout(resolve, patienceMilliseconds))]);
  return serve(file, event.request, { cacheName });
}

addEventListener("install", (event) => (event as Extendable).waitUntil(store()));
// The first visit's page is claimed too, so that what it loads late is there offline.
addEventListener("activate", (event) => (event as Extendable).waitUntil(clients.claim()));
addEventListener("message", (event: Event) => (event as Message).waitUntil(hear(event as Message)));
addEventListener("fetch", (event) => {
  const fetching = event as Fetching;
  const { request } = fetching;
  if (request.method !== "GET" || !request.url.startsWith(folder)) return;
  const file = request.url.slice(folder.length).replace(/[?#].*/, "") || "index.html";
  if (OWNERS_FILES.includes(file)) fetching.respondWith(serveFresh(file, fetching));
  else if (Object.hasOwn(FILES, file))
    fetching.respondWith(
      keep(file)
        .catch(() => {})
        .then(() => serve(file, request, { cacheName })),
    );
  else if (file.startsWith("shardwake-")) fetching.respondWith(serve(file, request, {}));
});

export {};
