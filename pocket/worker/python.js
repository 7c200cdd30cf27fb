/** Downloading Python and the game, and starting them. */

import { cacheName } from "./cache.js";
import { dropSnapshot, loadSnapshot, saveSnapshot } from "./snapshot.js";

/** @typedef {import("pyodide").PyodideAPI} Pyodide */

const SAVE_SNAPSHOT_AFTER = 1500; // the first hand comes first

export class NotDownloaded extends Error {}

/**
 * @param {Bundle[]} names
 * @param {(fraction: number) => void} progress
 */
export function download(names, progress) {
  const total = names.reduce((sum, name) => sum + BUNDLES[name].size, 0);
  let arrived = 0;
  /** @param {Bundle} name @param {DecompressionStream} unzipper */
  const one = async (name, unzipper) => {
    const { url } = BUNDLES[name];
    const cache = await self.caches?.open(cacheName(new URL("../../", location.href).href)).catch(() => null);
    const kept = await cache?.match(url).catch(() => null);
    const response = kept ?? (await fetch(url));
    const copy = cache && !kept ? response.clone() : null;
    if (!response.ok || !response.body) throw new Error(`${response.status} for ${response.url}`);
    const counter = new TransformStream({
      transform(chunk, stream) {
        progress((arrived += chunk.length) / total);
        stream.enqueue(chunk);
      },
    });
    const whole = await new Response(response.body.pipeThrough(counter).pipeThrough(unzipper)).arrayBuffer();
    // It passed gzip's check, so the service worker need not download it again.
    if (copy) cache?.put(url, copy).catch(() => {});
    return whole;
  };
  // Made out here, since a browser too old to have one is not the connection's fault.
  const all = names.map((name) => one(name, new DecompressionStream("gzip")));
  return Promise.all(all).catch((cause) => Promise.reject(new NotDownloaded(String(cause))));
}

/**
 * Write the files of one of `bundles.py`'s archives where Python finds them.
 * @param {Pyodide} pyodide
 * @param {ArrayBuffer} archive
 */
export function unpack(pyodide, archive) {
  const { FS } = /** @type {any} */ (pyodide);
  const packages = `/lib/python${PYODIDE.lock.info.python.replace(/\.\d+$/, "")}/site-packages`;
  let at = 4 + new DataView(archive).getUint32(0, true);
  for (const [name, size] of JSON.parse(new TextDecoder().decode(archive.slice(4, at)))) {
    const path = `${packages}/${name}`;
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, new Uint8Array(archive, at, size), { canOwn: true });
    at += size;
  }
}

/** @param {(fraction: number) => void} progress of the download */
export async function startPython(progress) {
  const [[python, stdlib, game], memory] = await Promise.all([download(["python", "stdlib", "game"], progress), loadSnapshot()]);
  /** @param {Uint8Array} [from] */
  const start = async (from) => {
    const pyodide = await load(python, stdlib, from);
    unpack(pyodide, game);
    pyodide.runPython("import rickety_kate.pocket.bridge");
    return pyodide;
  };
  const restored = memory && (await start(memory).catch(dropSnapshot));
  if (restored) return restored;
  const pyodide = await start();
  try {
    setTimeout(saveSnapshot, SAVE_SNAPSHOT_AFTER, /** @type {any} */ (pyodide).makeMemorySnapshot());
  } catch (error) {
    console.warn("The next start will be as slow as this one.", error);
  }
  return pyodide;
}

/**
 * Pyodide would fetch its own files, and needs them served unzipped with the right type. It is handed them instead.
 * @param {ArrayBuffer} python
 * @param {ArrayBuffer} stdlib
 * @param {Uint8Array} [memory]
 * @returns {Promise<Pyodide>}
 */
async function load(python, stdlib, memory) {
  const indexURL = new URL(PYODIDE.folder, location.href).href;
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all(
    ["pyodide.js", "pyodide.asm.js"].map((name) => import(indexURL + name)),
  ).catch((cause) => Promise.reject(new NotDownloaded(String(cause))));
  const [realFetch, { instantiateStreaming }] = [self.fetch, WebAssembly];
  try {
    return await new Promise((resolve, reject) => {
      self.fetch = async (url) => new Response(String(url).endsWith(".zip") ? stdlib : null);
      // Pyodide only logs a failure here, and then waits for ever.
      WebAssembly.instantiateStreaming = (_, imports) => {
        const made = WebAssembly.instantiate(python, imports);
        made.catch(reject);
        return made;
      };
      const snapshot = { _makeSnapshot: !memory, _loadSnapshot: memory };
      loadPyodide({ indexURL, createPyodideModule, lockFileContents: PYODIDE.lock, ...snapshot }).then(resolve, reject);
    });
  } finally {
    self.fetch = realFetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}
