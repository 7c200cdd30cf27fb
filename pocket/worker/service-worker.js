/**
 * Serves one whole version of the site. Every file is named and checked by its contents, and the page itself is in this
 * script, so versions cannot mix. A version is installed, and takes over, only with all of its files.
 */

import CLEARED from "./cleared.html";
import { fill, find, isOurs, missing, tidy } from "./kept.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;

/** @type {Promise<unknown> | null} */
let filling = null;
let percent = -1;

/** @param {object} news as `web/pocket/state.js` has it */
async function tell(news) {
  for (const page of await worker.clients.matchAll({ includeUncontrolled: true })) {
    if (page.url.startsWith(scope)) page.postMessage(news);
  }
}

const keep = () => (filling ??= fill((now) => now !== percent && tell({ cached: (percent = now) })).finally(() => (filling = null)));

/** @param {string} text */
const asPage = (text) => new Response(text, { headers: { "Content-Type": "text/html; charset=utf-8" } });

/** Once files have gone from the cache, the host's own page is the one to use: it may no longer have this version's. */
async function page() {
  const gone = await missing().catch(() => FILES);
  if (!gone.length) return asPage(PAGE);
  const hosts = await fetch(scope, { cache: "no-cache", redirect: "manual" }).catch(() => null);
  if (hosts?.ok) return hosts;
  return asPage(gone.some(({ url }) => /\.(js|css)$|\/words\//.test(url)) ? CLEARED : PAGE);
}

/** What a page may ask. @type {Record<string, () => Promise<unknown>>} */
const ORDERS = {
  check: async () => tell({ offline: (await missing()).length ? "not yet" : "ready" }),
  async keep() {
    await ORDERS.check();
    await tell({ offline: await keep().then(() => "ready", () => "interrupted") });
  },
  // By the time that a download ends, a game may have begun, so the page must ask again.
  "take over": async () => ((await missing()).length ? keep() : worker.skipWaiting()),
};

worker.addEventListener("install", (event) => event.waitUntil(keep()));
worker.addEventListener("activate", (event) => event.waitUntil(Promise.all([worker.clients.claim(), tidy()])));
worker.addEventListener("message", (event) => event.waitUntil(ORDERS[event.data]?.()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.replace(/[?#].*/, "");
  if (request.method !== "GET") return;
  if (request.mode === "navigate" && [scope, `${scope}index.html`].includes(address)) event.respondWith(page());
  else if (isOurs(address)) event.respondWith(find(address).then((kept) => kept ?? fetch(request)));
});
