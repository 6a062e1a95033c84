// The service worker. Each release has a cache of its own, filled before it is used, so releases never mix.
declare const self: ServiceWorkerGlobalScope;
/** Filled in by the build. The files are named from the folder that this script is in. */
declare const RELEASE: string;
declare const FILES: string[];

const cachePrefix = "pyramid-";
const cacheName = cachePrefix + RELEASE;
const gamePage = "index.html";

/** The language whose words a file holds, if it is such a file. Each is kept only once it has been chosen. */
const languageOf = (url: string) => url.match(/\b([a-z]{2})-(first|later|solver)-\w+\.js$/)?.[1];

async function languagesOfLastRelease(): Promise<string[]> {
  const names = (await caches.keys()).filter((name) => name !== cacheName);
  const requests = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
  const languages = requests.flat().flatMap(({ url }) => languageOf(url) ?? []);
  // The first release had English built in.
  return names.length && !languages.length ? ["en"] : languages;
}

async function keepLanguage(language: string): Promise<void> {
  const cache = await caches.open(cacheName);
  for (const url of FILES.filter((each) => languageOf(each) === language))
    if (!(await cache.match(url, { ignoreVary: true }))) await cache.add(url);
}

async function install(): Promise<void> {
  const cache = await caches.open(cacheName);
  await Promise.all([...new Set(await languagesOfLastRelease())].map(keepLanguage));
  const wanted = FILES.filter((url) => !languageOf(url));
  await cache.addAll(
    wanted.map((url) => new Request(url, { cache: url.startsWith("assets/") ? "default" : "no-cache" })),
  );
  // In the middle of a deployment, the page can be another release's. The browser tries again later.
  if (!(await (await cache.match(gamePage))?.text())?.includes(RELEASE))
    throw new Error("the page is not of this release");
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
self.addEventListener("message", (event) => {
  if (event.data === "activate") void self.skipWaiting();
  else event.waitUntil(keepLanguage(event.data.language));
});
self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const asked = (origin + pathname).replace(self.registration.scope, "") || gamePage;
  // A page is also at its name without the ending.
  const path = FILES.find((name) => name === asked || name === `${asked}.html`);
  if (path && event.request.method === "GET") event.respondWith(respond(path, event.request));
});

export {};
