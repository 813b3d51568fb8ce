// The service worker. It holds one whole version of the site, and swaps it only for another whole one.
// A page that is open has fetched all that it needs but for other languages, so a swap cannot disturb it.

// assemble.py defines these.
declare const VERSION: string;
declare const FILES: string[];
declare const LANGUAGE_FILES: string[];

const worker = self as unknown as ServiceWorkerGlobalScope;
const prefix = `war ${worker.registration.scope} `;

/** This version's files for the languages that any version has kept. */
async function languagesInUse(): Promise<string[]> {
  const names = (await caches.keys()).filter((name) => name.startsWith(prefix));
  const kept = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
  const stemOf = (file: string): string => file.replace(/.*\/|-\w+\.bin$/g, "");
  return LANGUAGE_FILES.filter((file) => kept.some((requests) => requests.some((request) => stemOf(request.url) === stemOf(file))));
}

async function keepLanguage(file: unknown): Promise<void> {
  if (typeof file !== "string" || !LANGUAGE_FILES.includes(file)) return;
  const cache = await caches.open(prefix + VERSION);
  if (!(await cache.match(file))) await cache.add(file);
}

async function install(): Promise<void> {
  const cache = await caches.open(prefix + VERSION);
  await cache.addAll([...FILES, ...(await languagesInUse())].map((file) => new Request(file, { cache: "no-cache" })));
  await worker.skipWaiting();
}

async function dropOlderVersions(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== prefix + VERSION);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  const isFront = request.url.replace(/[?#].*/, "") === worker.registration.scope;
  const kept = await caches.match(isFront ? "index.html" : request, { cacheName: prefix + VERSION, ignoreSearch: true });
  // Some hosts redirect index.html to its folder, and a browser will not open a page from a redirected answer.
  return kept ? new Response(kept.body, kept) : fetch(request);
}

worker.addEventListener("install", (event) => { event.waitUntil(install()); });
worker.addEventListener("activate", (event) => { event.waitUntil(dropOlderVersions()); });
worker.addEventListener("message", (event) => { event.waitUntil(keepLanguage(event.data)); });
worker.addEventListener("fetch", (event) => { event.respondWith(answer(event.request)); });
