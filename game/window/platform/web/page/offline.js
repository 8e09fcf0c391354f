// The service worker. It keeps one whole release, and answers for its files from that alone.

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
  const cache = await caches.open(CACHE);
  const page = await fetch("./", { cache: "reload" });
  if (!(await page.clone().text()).includes(RELEASE.name)) throw new Error("the site is changing");
  // One at a time, since the game is being played meanwhile.
  for (const file of RELEASE.files) await cache.put(file, await fetched(file));
  await cache.put("./", page);
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const url = request.url.replace(/(index\.html)?([?#].*)?$/, "");
  return (await caches.match(url, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
worker.addEventListener("message", () => worker.skipWaiting());
