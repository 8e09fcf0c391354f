// The service worker. It keeps a whole release, so that the game needs no network.

/**
 * The build writes these in.
 * @type {{name: string, files: string[]}}
 */
const RELEASE = JSON.parse("$release");
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Other sites may share this host.
const OURS = `naval-battle ${worker.registration.scope} `;
const CACHE = OURS + RELEASE.name;

/**
 * A pack is kept inflated, since that is most of what a start would otherwise cost.
 * @param {string} file
 */
async function fetched(file) {
  const response = await fetch(file);
  if (!response.ok || !response.body) throw new Error(`${file}: status ${response.status}`);
  if (!file.endsWith(".pack")) return response;
  const inflated = response.body.pipeThrough(new DecompressionStream("gzip"));
  return new Response(inflated, { headers: { Inflated: "yes" } });
}

async function install() {
  await caches.delete(CACHE); // so that a release that comes back is the newest again
  const cache = await caches.open(CACHE);
  const page = await fetch("./", { cache: "reload" });
  if (!(await page.clone().text()).includes(RELEASE.name)) throw new Error("the site is changing");
  // One at a time, since the game is being played meanwhile.
  for (const file of RELEASE.files) await cache.put(file, await fetched(file));
  await cache.put("./", page);
}

/** Oldest first. */
const releases = async () => (await caches.keys()).filter((name) => name.startsWith(OURS));

/** This comes only once no tab uses an earlier worker, and so an earlier release. */
async function activate() {
  const names = await releases();
  await Promise.all(names.slice(0, names.indexOf(CACHE)).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * A release's page is kept last of all its files, so a visit gets the newest that is whole.
 * @param {Request} request
 */
async function answer(request) {
  const url = request.url.replace(/(index\.html)?([?#].*)?$/, "");
  for (const cacheName of (await releases()).reverse()) {
    const kept = await caches.match(url, { cacheName, ignoreVary: true });
    if (kept) return kept;
  }
  return fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
