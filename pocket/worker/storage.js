/**
 * The player's games, in IndexedDB. This is a stored format: `texts` holds the folders that `app/ports/memory.py` describes,
 * under [folder, name], and a change to either needs a new VERSION with an upgrade.
 *
 * Only the tab that was opened last may write. Each commit checks that inside its own transaction, so two tabs cannot
 * fork a game even where there are no locks.
 */

import { openDB } from "idb";

const VERSION = 1;

/** @typedef {[folder: string, name: string | null, text: string | null]} Change */

export class Superseded extends Error {}

/** @type {Promise<import("idb").IDBPDatabase> | null} */
let opening = null;
let writer = { tab: crypto.getRandomValues(new Uint32Array(3)).join("-"), commits: 0 };
/** The writer that this tab takes over from, where a full device has left that until the first commit. @type {string | undefined} */
let predecessor;

function database() {
  const reopen = () => void (opening = null);
  opening ??= openDB("rickety-kate", VERSION, {
    upgrade: (made) => ["texts", "notes"].forEach((store) => made.createObjectStore(store)),
    blocking: () => opening?.then((open) => open.close()).then(reopen),
    terminated: reopen, // as iOS does to a tab in the background
  });
  opening.catch(reopen);
  return opening;
}

/** An array sorts after every string. @param {string} folder */
const within = (folder) => IDBKeyRange.bound([folder], [folder, []]);

/** @param {any} error */
export const isFull = (error) => error?.name === "QuotaExceededError";

/** Take over the writing from any other tab. A full device can still be read, and so exported. */
export async function becomeWriter() {
  const { store, done } = (await database()).transaction("notes", "readwrite");
  const claim = async () => {
    const last = await store.get("writer");
    predecessor = last?.tab;
    writer.commits = last?.commits ?? 0;
    await store.put(writer, "writer");
  };
  try {
    await Promise.all([done, claim()]);
  } catch (error) {
    if (!isFull(store.transaction.error ?? error)) throw error;
  }
}

/** How many times anything has been saved in this browser. */
export const commits = () => writer.commits;

/** @param {string} folder @param {string} name @returns {Promise<string | null>} */
export async function get(folder, name) {
  return (await (await database()).get("texts", [folder, name])) ?? null;
}

/** @param {string} folder @param {string} prefix of the names @returns {Promise<[string, string][]>} */
export async function rows(folder, prefix) {
  const range = IDBKeyRange.bound([folder, prefix], [folder, `${prefix}\uffff`]);
  const { store, done } = (await database()).transaction("texts");
  const [keys, texts] = await Promise.all([store.getAllKeys(range), store.getAll(range), done]);
  return keys.map((key, at) => [/** @type {string[]} */ (key)[1], texts[at]]);
}

/** All or nothing, and on the disk before it returns. @param {Change[]} changes */
export async function commit(changes) {
  const transaction = (await database()).transaction(["texts", "notes"], "readwrite", { durability: "strict" });
  const [texts, notes] = [transaction.objectStore("texts"), transaction.objectStore("notes")];
  const next = { ...writer };
  const write = async () => {
    const last = await notes.get("writer");
    const isUntouched = last?.tab === predecessor && (last?.commits ?? 0) === writer.commits;
    if (last?.tab !== writer.tab && !isUntouched) throw new Superseded();
    next.commits = (last?.commits ?? 0) + 1;
    await Promise.all([
      notes.put(next, "writer"),
      notes.delete("picture"),
      ...changes.map(([folder, name, text]) => {
        if (name === null) return texts.delete(within(folder));
        return text === null ? texts.delete([folder, name]) : texts.put(text, [folder, name]);
      }),
    ]);
  };
  const written = write().catch((error) => {
    if (!transaction.error) transaction.abort();
    throw error;
  });
  // The transaction's own error is the cause: its requests say only that they were aborted.
  await Promise.all([written, transaction.done]).catch((error) => Promise.reject(transaction.error ?? error));
  writer = next;
}

/** Keep the table as last shown, to draw at the next start while Python wakes. @param {object} state */
export async function keepPicture(state) {
  const picture = { state, commits: writer.commits, game: BUNDLES.game.url };
  await (await database()).put("notes", picture, "picture");
}

/** The table as last shown, unless anything has been saved since. */
export async function lastPicture() {
  const picture = await (await database()).get("notes", "picture");
  return picture?.commits === writer.commits && picture.game === BUNDLES.game.url ? picture.state : null;
}
