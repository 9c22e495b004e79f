// Keeps one whole release for use offline. The network comes first, so a new release shows at once.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// Filled in by the build.
const RELEASE = 'unstamped';
/** @type {string[]} */
const FILES = [];

// Caches are shared by a whole origin, where another copy of the site may live under another path.
const FAMILY = `volund ${worker.registration.scope} `;
const CACHE = FAMILY + RELEASE;
/** How long to wait for the network when there is a copy to fall back on, in milliseconds. */
const PATIENCE = 4000;

async function install() {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: 'no-cache' })));
  await worker.skipWaiting();
}

async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const copy = await caches.match(request.mode === 'navigate' ? './index.html' : request, { cacheName: CACHE });
  const fresh = fetch(request, { cache: 'no-cache' });
  if (!copy) return fresh;
  /** @type {Promise<Response>} */
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE, copy));
  return Promise.race([fresh.then((response) => (response.status < 400 ? response : copy), () => copy), late]);
}

worker.addEventListener('install', (event) => event.waitUntil(install()));
worker.addEventListener('activate', (event) => event.waitUntil(activate()));
worker.addEventListener('fetch', (event) => {
  if (event.request.method === 'GET') event.respondWith(answer(event.request));
});
