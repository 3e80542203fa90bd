// @ts-check
// The service worker. It holds one release whole, and answers only from that one, so that old and new files never
// meet: a release whose files don't match their digests is not installed, and an installed one takes over only
// when no other tab still uses the old.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const scope = worker.registration.scope;
const family = `inresponse ${scope} `;
const cacheName = `${family}${release.pack[1]} ${release.wasm[1]}`;

/** @param {string} name */
const addressOf = (name) => scope + name.split("/").map(encodeURIComponent).join("/");

/** Files are kept in 128 bundles, since a cache takes milliseconds for each of its entries. @param {string} name */
const bundleOf = (name) => `${scope}?bundle=${[...name].reduce((sum, c) => (sum * 31 + c.charCodeAt(0)) % 1000003, 0) % 128}`;

/** @param {string} name */
async function kept(name) {
  if (name === release.wasm[0]) return caches.match(addressOf(name), { cacheName });
  const bundle = await caches.match(bundleOf(name), { cacheName });
  /** @type {Pack} */
  const files = (await bundle?.json()) ?? {};
  if (!Object.hasOwn(files, name)) return undefined;
  const { type, text, bytes } = files[name];
  const headers = new Headers(bundle?.headers);
  headers.set("Content-Type", type);
  return new Response(bytes ? Uint8Array.from(atob(bytes), (c) => c.charCodeAt(0)) : text, { headers });
}

/** Hosts may inflate a .gz on the way, so the digest is that of the inflated file. @param {string[]} file */
async function verified([name, digest]) {
  for (const cache of /** @type {RequestCache[]} */ (["default", "reload"])) {
    const response = await fetch(name, { cache });
    const sent = await response.blob();
    const gzipped = new Uint8Array(await sent.slice(0, 1).arrayBuffer())[0] === 0x1f;
    const content = await new Response(gzipped ? sent.stream().pipeThrough(new DecompressionStream("gzip")) : sent).arrayBuffer();
    const sum = [...new Uint8Array(await crypto.subtle.digest("SHA-256", content))].map((n) => n.toString(16).padStart(2, "0"));
    if (sum.join("") === digest) return { sent, content, policy: response.headers.get("Content-Security-Policy") };
  }
  throw new Error(`${name} is not of this release`);
}

async function install() {
  const [pack, wasm] = await Promise.all([verified(release.pack), verified(release.wasm)]);
  const cache = await caches.open(cacheName);
  /** @type {Pack} */
  const files = JSON.parse(new TextDecoder().decode(pack.content));
  /** @type {Record<string, Pack>} */
  const bundles = {};
  for (const [name, file] of Object.entries(files)) (bundles[bundleOf(name)] ??= {})[name] = file;
  /** @type {Record<string, string>} */
  const headers = pack.policy ? { "Content-Security-Policy": pack.policy } : {};
  await Promise.all(Object.entries(bundles).map(([address, bundle]) => cache.put(address, new Response(JSON.stringify(bundle), { headers }))));
  await cache.put(addressOf(release.wasm[0]), new Response(wasm.sent));
}

async function dropOldReleases() {
  const old = (await caches.keys()).filter((name) => name.startsWith(family) && name !== cacheName);
  await Promise.all(old.map((name) => caches.delete(name)));
}

/** @param {Request} request */
async function answer(request) {
  const url = new URL(request.url);
  const name = decodeURIComponent(url.pathname).slice(decodeURIComponent(new URL(scope).pathname).length);
  const found = await kept(url.pathname.endsWith("/") ? `${name}index.html` : name);
  if (found) return found;
  return (await kept(`${name}/index.html`)) ? Response.redirect(`${addressOf(name)}/${url.search}`) : fetch(request);
}

/** @param {ExtendableMessageEvent} event */
async function takeOver({ source }) {
  const windows = await worker.clients.matchAll({ includeUncontrolled: true });
  const tabs = windows.filter((client) => client.frameType !== "nested" && client.url.startsWith(scope));
  if (tabs.length > 1) source?.postMessage("tabs");
  else await worker.skipWaiting();
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOldReleases()));
worker.addEventListener("message", (event) => event.waitUntil(takeOver(event)));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(scope)) event.respondWith(answer(event.request));
});
