// The service worker. Each release has a cache of its own, filled before it is used, so releases never mix.
declare const self: ServiceWorkerGlobalScope;
/** Filled in by the build. */
declare const RELEASE: string;
declare const FILES: string[];

const cachePrefix = "pyramid-";
const cacheName = cachePrefix + RELEASE;

async function install(): Promise<void> {
  const cache = await caches.open(cacheName);
  await cache.addAll(
    FILES.map((url) => new Request(url, { cache: url.startsWith("/assets/") ? "default" : "no-cache" })),
  );
  for (const page of FILES.filter((url) => url.endsWith(".html"))) {
    // In the middle of a deployment, the page can be another release's. The browser tries again later.
    if (!(await (await cache.match(page))?.text())?.includes(RELEASE))
      throw new Error(`${page} is not of this release`);
  }
}

async function activate(): Promise<void> {
  const stale = (await caches.keys()).filter((name) => name.startsWith(cachePrefix) && name !== cacheName);
  await Promise.all(stale.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function respond(path: string, request: Request): Promise<Response> {
  return (await caches.match(path, { cacheName, ignoreVary: true })) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("message", (event) => event.data === "activate" && self.skipWaiting());
self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const path = pathname === "/" ? "/index.html" : pathname;
  const isOurs = event.request.method === "GET" && origin === self.location.origin && FILES.includes(path);
  if (isOurs) event.respondWith(respond(path, event.request));
});

export {};
