/** Telling the page what is wrong, in the words of `web/pocket/notices.js`. */

const SLOW_AFTER = 8000;

/** What is wrong for now with each kind of work. @type {Map<string, string>} */
const troubles = new Map();
/** @type {string | null} */
let told = null;

/** End the worker for good. @param {string} problem @param {unknown} error */
export function stop(problem, error) {
  console.warn(error);
  postMessage({ problem });
  self.close();
}

/** @param {string} work @param {string | null} trouble null once it has passed */
export function report(work, trouble) {
  if (trouble) troubles.set(work, trouble);
  else troubles.delete(work);
  const [first = null] = troubles.values();
  if (first !== told) postMessage({ trouble: (told = first) });
}

/**
 * Storage that never answers looks just like storage that is slow, so the player is given the choice to reload.
 * @template T
 * @param {Promise<T>} work
 */
export function watched(work) {
  const name = String(setTimeout(() => report(name, "slow"), SLOW_AFTER));
  return work.finally(() => {
    clearTimeout(Number(name));
    report(name, null);
  });
}
