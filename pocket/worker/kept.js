/**
 * This version's files in the cache. Every version shares that cache, so that an unchanged file is fetched once, and any
 * site on the same origin may clear it. So nothing is taken to be there without looking.
 */

import { cacheName } from "./cache.js";

const { registration } = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const NAME = cacheName(registration.scope);
const ROUNDS = 3;
const AT_ONCE = 6;

const files = FILES.map((file) => {
  const { href } = new URL(file.url, registration.scope);
  return { ...file, href, key: file.revision ? `${href}?${file.revision}` : href };
});
const keys = new Map(files.map(({ href, key }) => [href, key]));

/** @param {typeof files} some */
const sizeOf = (some) => some.reduce((sum, { size }) => sum + size, 0);

/** @param {string} href */
export const isOurs = (href) => keys.has(href);

/** @param {string} href */
export const find = (href) => caches.match(keys.get(href) ?? href, { cacheName: NAME, ignoreVary: true }).catch(() => undefined);

export async function missing() {
  const kept = new Set((await (await caches.open(NAME)).keys()).map(({ url }) => url));
  return files.filter(({ key }) => !kept.has(key));
}

/**
 * Fetch what is missing, until a fresh look finds it all there. It rejects if a file does not come whole, and the next try
 * carries on from there.
 * @param {(percent: number) => void} progress
 */
export function fill(progress) {
  return navigator.locks.request(NAME, { mode: "shared" }, async () => {
    for (let round = 0, wanted; (wanted = await missing()).length; round++) {
      if (round === ROUNDS) throw new Error("The cache does not keep what is put in it.");
      const cache = await caches.open(NAME);
      let left = sizeOf(wanted);
      const queue = wanted.values();
      const lane = async () => {
        for (const { href, key, integrity, revision, size } of queue) {
          // The game's worker may have put it there meanwhile.
          if (!(await cache.match(key))) await cache.put(key, await fetch(href, { integrity, cache: revision ? "reload" : "default" }));
          progress(Math.floor(100 - (100 * (left -= size)) / sizeOf(files)));
        }
      };
      for (const each of await Promise.allSettled(Array.from({ length: AT_ONCE }, lane))) if (each.status === "rejected") throw each.reason;
    }
  });
}

/** Remove the files of other versions, unless some may be a newer one's. That one will tidy in its turn. */
export function tidy() {
  return navigator.locks.request(NAME, { ifAvailable: true }, async (lock) => {
    if (!lock || registration.installing || registration.waiting) return;
    const [cache, ours] = [await caches.open(NAME), new Set(keys.values())];
    for (const request of await cache.keys()) if (!ours.has(request.url)) await cache.delete(request);
  });
}
