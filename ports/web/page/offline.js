// The service worker. The host's copy always wins, so that an update needs no second visit; the
// cache serves when the host fails or is slow.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const CACHE = `tinyjoypad ${worker.registration.scope}`;
const FILES = ['index.html', 'manifest.json', 'icon.png', 'licences.txt'].map((name) => new URL(name, location.href).href);
const PATIENCE_MS = 3000;

/** @param {string} url */
async function refresh(url) {
  const response = await fetch(url, { cache: 'no-cache' });
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  // A copy, since a page may not be answered with a response that was redirected.
  const fresh = new Response(await response.blob(), { headers: { 'Content-Type': response.headers.get('Content-Type') ?? '' } });
  await caches.open(CACHE).then((cache) => cache.put(url, fresh.clone())).catch(() => {});
  return fresh;
}

/** @param {string} url @param {Promise<Response>} fresh */
async function choose(url, fresh) {
  const cached = await caches.match(url, { cacheName: CACHE });
  if (!cached) return fresh;
  return Promise.race([fresh.catch(() => cached), new Promise((resolve) => { setTimeout(resolve, PATIENCE_MS, cached); })]);
}

worker.addEventListener('install', (event) => {
  event.waitUntil(Promise.all(FILES.map(refresh)).then(() => worker.skipWaiting()));
});

worker.addEventListener('fetch', (event) => {
  const { origin, pathname } = new URL(event.request.url), url = origin + pathname.replace(/\/$/, '/index.html');
  if (!FILES.includes(url)) return;
  const fresh = refresh(url);
  event.respondWith(choose(url, fresh));
  event.waitUntil(fresh.catch(() => {}));
});
