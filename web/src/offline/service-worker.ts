// Serves the site from a cache. A new version takes over once the old one's tabs are closed.

export {};
declare const self: ServiceWorkerGlobalScope;
/** The build puts this first. */
declare const BUILD: { version: string; files: string[] };

const { scope } = self.registration;
/** Each folder that hosts the site has its own. */
const CACHE = `gridlex ${scope}`;

/** A file under assets/ is named for its content, and so outlasts a version. */
const keyOf = (file: string): string => scope + file + (file.startsWith("assets/") ? "" : `?${BUILD.version}`);
/** The engine and its data, as opposed to the pages. */
const isLarge = (file: string): boolean => file.endsWith(".bin");

async function obtain(file: string): Promise<Response> {
  const cache = await caches.open(CACHE);
  const kept = await cache.match(keyOf(file), { ignoreVary: true });
  if (kept) return kept;
  const fetched = await fetch(scope + file, { cache: file.startsWith("assets/") ? "default" : "no-cache" });
  // A host may answer for a lost file with a page of its own.
  if (!fetched.ok || (isLarge(file) && fetched.headers.get("content-type")?.includes("html"))) return fetched;
  // A copy is not marked as redirected, which a page may not be.
  const response = new Response(await fetched.blob(), {
    headers: { "content-type": fetched.headers.get("content-type") ?? "" },
  });
  await cache.put(keyOf(file), response.clone()).catch(() => undefined);
  return response;
}

async function keep(files: string[]): Promise<void> {
  // One at a time, to leave the connection to what the page is waiting for.
  for (const file of files) {
    await obtain(file);
    if (!(await caches.match(keyOf(file), { cacheName: CACHE }))) throw new Error(`${file} could not be kept`);
  }
}

async function takeOver(): Promise<void> {
  const [cache, wanted] = [await caches.open(CACHE), new Set(BUILD.files.map(keyOf))];
  await Promise.all((await cache.keys()).filter(({ url }) => !wanted.has(url)).map((key) => cache.delete(key)));
  await self.clients.claim();
}

self.addEventListener("install", (event) => {
  // An update must work offline as soon as it takes over.
  event.waitUntil(keep(BUILD.files.filter((file) => self.registration.active ?? !isLarge(file))));
});
self.addEventListener("activate", (event) => event.waitUntil(takeOver()));

self.addEventListener("message", (event) => {
  const answer = (isKept: boolean) => (): void => event.ports[0]?.postMessage(isKept);
  event.waitUntil(keep(BUILD.files).then(answer(true), answer(false)));
});

self.addEventListener("fetch", (event) => {
  const { url, method } = event.request;
  const file = url.slice(scope.length).replace(/[?#].*/, "") || "index.html";
  if (method === "GET" && url.startsWith(scope) && BUILD.files.includes(file)) event.respondWith(obtain(file));
});
