/**
 * Keeps one whole version of the site. Every file is named and checked by its contents, and the page itself is in this
 * script, so versions cannot mix. A version whose download fails is never used, and the next try carries on from there.
 */

import { PrecacheController, PrecacheRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { cacheName } from "./cache.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const sizes = new Map(FILES.map(({ url, size }) => [new URL(url, scope).href, size]));
const total = FILES.reduce((sum, { size }) => sum + size, 0);
let kept = 0;
const percent = () => Math.floor((100 * kept) / total);

/** @type {import("workbox-core").WorkboxPlugin} */
const progress = {
  async handlerDidComplete({ event, request, error }) {
    if (event.type !== "install" || error) return;
    const before = percent();
    kept += sizes.get(request.url) ?? 0;
    if (percent() === before) return;
    const pages = await worker.clients.matchAll({ includeUncontrolled: true });
    for (const page of pages) page.postMessage({ keeping: percent() });
  },
};

const precache = new PrecacheController({ cacheName: cacheName(scope), plugins: [progress] });
precache.precache(FILES);
registerRoute(
  ({ request, url }) => request.mode === "navigate" && [scope, `${scope}index.html`].includes(url.origin + url.pathname),
  async () => new Response(PAGE, { headers: { "Content-Type": "text/html; charset=utf-8" } }),
);
registerRoute(new PrecacheRoute(precache));

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", ({ data }) => data === "take over" && worker.skipWaiting());
