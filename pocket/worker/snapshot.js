/** Python's memory with the game imported, so that a later visit starts in a fraction of the time. It is only a cache. */

import { deleteDB, openDB } from "idb";

const NAME = "rickety-kate-snapshot";
const KEY = [BUNDLES.python, BUNDLES.stdlib, BUNDLES.game].map(({ url }) => url).join();

/** @template T @param {(database: import("idb").IDBPDatabase) => Promise<T>} work */
async function using(work) {
  const database = await openDB(NAME, 1, { upgrade: (made) => void made.createObjectStore("memory") });
  return work(database).finally(() => database.close());
}

/** @returns {Promise<Uint8Array | undefined>} */
export const loadSnapshot = () => using((database) => database.get("memory", KEY)).catch(() => undefined);

/** @param {Uint8Array} memory */
export const saveSnapshot = (memory) =>
  using((database) => database.clear("memory").then(() => database.put("memory", memory, KEY))).catch(() => {});

export const dropSnapshot = () => deleteDB(NAME).catch(() => {});
