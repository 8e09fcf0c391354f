// The service worker. It keeps one whole release, and answers for its files from that alone.

/** The build writes these in. @type {{name: string, files: string[]}} */
const RELEASE = JSON.parse("$release");
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Other sites may share this host.
const OURS = `naval-battle ${worker.registration.scope} `;
const CACHE = OURS + RELEASE.name;

async function install() {
  const cache = await caches.open(CACHE);
  const page = await fetch("./", { cache: "reload" });
  if (!(await page.clone().text()).includes(RELEASE.name)) throw new Error("the site is changing");
  await cache.addAll(RELEASE.files);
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

worker.oninstall = (event) => event.waitUntil(install());
worker.onactivate = (event) => event.waitUntil(activate());
worker.onfetch = (event) => event.respondWith(answer(event.request));
worker.onmessage = () => worker.skipWaiting();
