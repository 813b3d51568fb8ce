// The service worker. It holds one whole version of the site, and swaps it only for another whole one.
// A page that is open has fetched all that it will ever need, so a swap cannot disturb it.

// assemble.py defines these.
declare const VERSION: string;
declare const FILES: string[];

const worker = self as unknown as ServiceWorkerGlobalScope;
const prefix = `war ${worker.registration.scope} `;

async function install(): Promise<void> {
  const cache = await caches.open(prefix + VERSION);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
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
worker.addEventListener("fetch", (event) => { event.respondWith(answer(event.request)); });
