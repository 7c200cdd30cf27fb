/**
 * The pocket edition's server: Python, in a worker. A string to the page is a message of `pocket/bridge.py`. An object
 * is news of the worker itself, as `web/pocket/state.js` has it.
 */

import { download, NotDownloaded, startPython, unpack } from "./python.js";
import { dropSnapshot } from "./snapshot.js";
import * as storage from "./storage.js";
import { report, stop, watched } from "./troubles.js";

/** @typedef {{text: string, file?: ArrayBuffer}} Message */

/** @type {Message[]} */
const early = [];
/** @type {(message: Message) => unknown} */
let receive = (message) => early.push(message);
let picture = {};

self.onmessage = ({ data }) => receive(data);

/** @param {"starting" | "fetching"} key */
function progress(key) {
  let last = -1;
  return (/** @type {number} */ fraction) => {
    const percent = Math.floor(100 * fraction);
    if (percent !== last) postMessage({ [key]: (last = percent) });
  };
}

/**
 * What storage gave, as JSON. It never rejects: some of a browser's own errors cannot cross into Python, which would
 * then wait for ever.
 * @param {"reading" | "writing"} kind
 * @param {() => Promise<unknown>} work
 */
async function outcome(kind, work) {
  try {
    // A connection that the browser has closed is opened again by the second try.
    const value = await watched(work().catch((error) => (error instanceof storage.Superseded ? Promise.reject(error) : work())));
    report(kind, null);
    return JSON.stringify({ value });
  } catch (error) {
    const failure = storage.isFull(error) ? "full" : "refused";
    if (error instanceof storage.Superseded) stop("elsewhere", error);
    else report(kind, failure);
    return JSON.stringify({ failure });
  }
}

/** @param {storage.Change[]} changes */
async function commit(changes) {
  try {
    await storage.commit(changes);
  } catch (error) {
    if (storage.isFull(error)) await dropSnapshot(); // a game is worth more than a quick start
    throw error;
  }
  postMessage({ commits: storage.commits() });
}

/** What `pocket/ports.py` calls a Browser. @param {import("./python.js").Pyodide} pyodide */
function browserFor(pyodide) {
  /** @type {Promise<boolean> | null} */
  let fetching = null;
  async function fetchStrongBots() {
    try {
      for (const archive of await download(["numpy", "networks"], progress("fetching"))) unpack(pyodide, archive);
      pyodide.runPython("import sys; sys.path_importer_cache.clear()");
      report("fetching", null);
      return true;
    } catch {
      fetching = null;
      report("fetching", "not-downloaded");
      return false;
    } finally {
      postMessage({ fetching: null });
    }
  }
  return {
    /** @param {string} text */
    post(text) {
      const state = text.includes('"type": "state"') && JSON.parse(text).body.state;
      if (state) storage.keepPicture((picture = { ...picture, ...state })).catch(() => {});
      postMessage(text);
    },
    /** @param {string} folder @param {string} name */
    get: (folder, name) => outcome("reading", () => storage.get(folder, name)),
    /** @param {string} folder @param {string} prefix */
    rows: (folder, prefix) => outcome("reading", () => storage.rows(folder, prefix)),
    /** @param {string} changes */
    commit: (changes) => outcome("writing", () => commit(JSON.parse(changes))),
    fetch_strong_bots: () => (fetching ??= fetchStrongBots()),
  };
}

async function main() {
  try {
    await watched(storage.becomeWriter());
    postMessage({ commits: storage.commits(), picture: await storage.lastPicture() });
  } catch (/** @type {any} */ error) {
    return stop(storage.isFull(error) ? "no-room" : error?.name === "VersionError" ? "newer" : "no-storage", error);
  }
  const pyodide = await startPython(progress("starting"));
  /** @type {any} */ (pyodide)._api.on_fatal = (/** @type {unknown} */ error) => stop("crashed", error);
  const bridge = pyodide.pyimport("rickety_kate.pocket.bridge").Bridge(browserFor(pyodide));
  await bridge.open();
  // For tests and benchmarks, in the worker's console.
  Object.assign(self, { pyodide, bridge });
  receive = ({ text, file }) => bridge.receive(text, file);
  early.splice(0).forEach(receive);
  postMessage({ starting: null });
}

main().catch((error) => stop(error instanceof NotDownloaded ? "not-downloaded" : "cannot-start", error));
