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
const PAGE = './index.html';

/** @param {string} address */
async function download(address) {
  const response = await fetch(address, { cache: 'no-cache' });
  if (!response.ok) throw new Error(`${address} gave status ${response.status}`);
  // Browsers refuse to navigate to a response that remembers a redirect.
  return response.redirected ? new Response(response.body, response) : response;
}

/** Some hosts have the page only under its own name, and some only under its folder's. */
function downloadPage() {
  return download(PAGE).catch(() => download('./'));
}

async function install() {
  const cache = await caches.open(CACHE);
  await Promise.all(FILES.map(async (file) => cache.put(file, await (file === PAGE ? downloadPage() : download(file)))));
  await worker.skipWaiting();
}

async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * The file that a visit to an address shows. The page must not stand in for any other, where its own links would break.
 * @param {string} address
 */
function fileAt(address) {
  const { origin, pathname } = new URL(address);
  return origin + (pathname.endsWith('/') ? `${pathname}index.html` : pathname);
}

/**
 * A pack is fetched on its first use, and is there offline from then on.
 * @param {Request} request
 * @param {Response} response
 */
async function kept(request, response) {
  if (response.ok) await (await caches.open(CACHE)).put(request, response.clone()).catch(console.warn);
  return response;
}

/** @param {Request} request */
async function answer(request) {
  // A release has one copy of each file, whatever headers the host says that it varies by.
  const find = (/** @type {Request | string} */ file) => caches.match(file, { cacheName: CACHE, ignoreVary: true });
  const copy = (await find(request)) ?? (request.mode === 'navigate' ? await find(fileAt(request.url)) : undefined);
  const fresh = fetch(request, { cache: 'no-cache' });
  if (!copy) return request.url.includes('/font/packs/') ? kept(request, await fresh) : fresh;
  /** @type {Promise<Response>} */
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE, copy));
  return Promise.race([fresh.then((response) => (response.status < 400 ? response : copy), () => copy), late]);
}

worker.addEventListener('install', (event) => event.waitUntil(install()));
worker.addEventListener('activate', (event) => event.waitUntil(activate()));
worker.addEventListener('fetch', (event) => {
  if (event.request.method === 'GET') event.respondWith(answer(event.request));
});
