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
/** The reader of pictures is kept only once it has been used. */
const isReader = (file: string): boolean => file.includes("/picture-wasm");

/** The files to have at hand offline. Whoever has used an earlier version's reader gets this one's. */
async function wantedFiles(): Promise<string[]> {
  const kept = await (await caches.open(CACHE)).keys();
  const hasReader = kept.some(({ url }) => isReader(url.slice(scope.length)));
  return BUILD.files.filter((file) => hasReader || !isReader(file));
}

/** A download of which nothing has come for this long is given up, so that it can be tried again. */
const STALL_MS = 20_000;
/** The files that are on their way. */
const coming = new Set<string>();

/** The response may be read as it comes, so a page can tell a slow download from one that hangs. */
async function download(file: string): Promise<Response> {
  const stopper = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const wait = (): void => {
    clearTimeout(timer);
    timer = setTimeout(() => stopper.abort(), STALL_MS);
  };
  // The browser's cache would have a second request wait for the first, which may be hanging.
  const cache = coming.has(file) ? "no-store" : file.startsWith("assets/") ? "default" : "no-cache";
  coming.add(file);
  wait();
  const { body, status, headers } = await fetch(scope + file, { cache, signal: stopper.signal });
  const watched = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, onward) {
      wait();
      onward.enqueue(chunk);
    },
    flush() {
      clearTimeout(timer);
      coming.delete(file);
    },
  });
  // A copy is not marked as redirected, which a page may not be.
  return new Response(body?.pipeThrough(watched), {
    status,
    headers: { "content-type": headers.get("content-type") ?? "" },
  });
}

/** `keeping` ends once the file is in the cache, or could not be put there. */
async function obtain(file: string): Promise<{ response: Response; keeping?: Promise<void> }> {
  const cache = await caches.open(CACHE);
  const kept = await cache.match(keyOf(file), { ignoreVary: true });
  if (kept) return { response: kept };
  const response = await download(file);
  // A host may answer for a lost file with a page of its own.
  if (!response.ok || (isLarge(file) && response.headers.get("content-type")?.includes("html"))) return { response };
  return { response, keeping: cache.put(keyOf(file), response.clone()).catch(() => undefined) };
}

async function keep(files: string[]): Promise<void> {
  // One at a time, to leave the connection to what the page is waiting for.
  for (const file of files) {
    const { keeping } = await obtain(file);
    await keeping;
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
  const isNeeded = (file: string): boolean => Boolean(self.registration.active) || !isLarge(file);
  event.waitUntil(wantedFiles().then((files) => keep(files.filter(isNeeded))));
});
self.addEventListener("activate", (event) => event.waitUntil(takeOver()));

self.addEventListener("message", (event) => {
  const answer = (isKept: boolean) => (): void => event.ports[0]?.postMessage(isKept);
  event.waitUntil(wantedFiles().then(keep).then(answer(true), answer(false)));
});

self.addEventListener("fetch", (event) => {
  const { url, method } = event.request;
  const file = url.slice(scope.length).replace(/[?#].*/, "") || "index.html";
  if (method !== "GET" || !url.startsWith(scope) || !BUILD.files.includes(file)) return;
  const obtained = obtain(file);
  event.respondWith(obtained.then(({ response }) => response));
  event.waitUntil(obtained.then(({ keeping }) => keeping));
});
