/**
 * The pocket edition's server: Python, in a worker. A string to the page is a message of `pocket/bridge.py`. An object
 * is news of the worker itself, as `web/pocket/state.js` has it.
 */

import { download, NotDownloaded, startPython, unpack } from "./python.js";
import { dropSnapshot } from "./snapshot.js";
import * as storage from "./storage.js";

/** @typedef {{text: string, file?: ArrayBuffer}} Message */

/** @type {Message[]} */
const early = [];
/** @type {(message: Message) => unknown} */
let receive = (message) => early.push(message);
let picture = {};
/** @type {string | null} */
let trouble = null;

self.onmessage = ({ data }) => receive(data);

/** @param {string} problem @param {unknown} error */
function stop(problem, error) {
  console.warn(error);
  postMessage({ problem });
  self.close();
}

/** @param {string | null} now what is wrong, though it may pass */
function report(now) {
  if (now !== trouble) postMessage({ trouble: (trouble = now) });
}

/** @param {"starting" | "fetching"} key */
function progress(key) {
  let last = -1;
  return (/** @type {number} */ fraction) => {
    const percent = Math.floor(100 * fraction);
    if (percent !== last) postMessage({ [key]: (last = percent) });
  };
}

/** @param {any} error */
const isFull = (error) => error?.name === "QuotaExceededError";

/** @param {storage.Change[]} changes */
async function commit(changes) {
  try {
    await storage.commit(changes).catch(async (error) => {
      if (!isFull(error)) throw error;
      await dropSnapshot(); // a game is worth more than a quick start
      await storage.commit(changes);
    });
    report(null);
  } catch (error) {
    if (error instanceof storage.Superseded) stop("elsewhere", error);
    else report(isFull(error) ? "full" : "unsaved");
    throw error;
  }
}

/** What `pocket/ports.py` calls a Browser. @param {import("./python.js").Pyodide} pyodide */
function browserFor(pyodide) {
  /** @type {Promise<boolean> | null} */
  let fetching = null;
  async function fetchStrongBots() {
    try {
      for (const archive of await download(["numpy", "networks"], progress("fetching"))) unpack(pyodide, archive);
      pyodide.runPython("import sys; sys.path_importer_cache.clear()");
      report(null);
      return true;
    } catch {
      fetching = null;
      report("not downloaded");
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
    get: (/** @type {string} */ folder, /** @type {string} */ name) => storage.get(folder, name).then(JSON.stringify),
    rows: (/** @type {string} */ folder, /** @type {string} */ prefix) => storage.rows(folder, prefix).then(JSON.stringify),
    commit: (/** @type {string} */ changes) => commit(JSON.parse(changes)),
    fetch_strong_bots: () => (fetching ??= fetchStrongBots()),
  };
}

async function main() {
  try {
    await storage.becomeWriter();
    postMessage({ picture: await storage.lastPicture() });
  } catch (/** @type {any} */ error) {
    return stop(isFull(error) ? "no room" : error?.name === "VersionError" ? "newer" : "no storage", error);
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

main().catch((error) => stop(error instanceof NotDownloaded ? "not downloaded" : "cannot start", error));
