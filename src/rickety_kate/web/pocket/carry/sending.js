/** Two of one player's devices exchange their exports, and each imports the other's. Both ends do the same, once they have met. */

import { exportFile, importFile, LARGEST_EXPORT } from "../../screens/history/files.js";
import { within } from "../../shell/within.js";
import { t } from "../../shell/words.js";
import { markOf, newKey, newToken } from "../peers/keys.js";
import { dial, listen, pause } from "../peers/meeting.js";

/** @import {Line} from "../peers/line.js" */
/** @import {Why} from "../peers/trouble.js" */
/** @typedef {(why: Why | null) => void} Trouble */

const PIECE = 100_000;
const UNSENT = 2 ** 20;

/**
 * Listen until one device has shown the secret, and then for nobody else.
 * @param {Trouble} trouble @param {AbortSignal} signal
 */
export async function invite(trouble, signal) {
  const [key, secret, listening] = [await newKey(), newToken().slice(0, 22), within(signal)];
  signal.throwIfAborted();
  /** @type {Promise<Line>} */
  const met = new Promise((resolve) => {
    /** @param {Line} line */
    async function admit(line) {
      const first = await line.greeting();
      if (first?.secret !== secret || listening.signal.aborted) return line.close();
      listening.abort();
      line.send({ isAdmitted: true });
      resolve(line);
    }
    listen({ key, term: 0 }, { met: admit, trouble }, listening.signal);
  });
  return { mark: await markOf(key.public), secret, met };
}

/** @param {string} mark @param {string} secret @param {Trouble} trouble @param {AbortSignal} signal */
export async function accept(mark, secret, trouble, signal) {
  const line = await dial(mark, { trouble }, signal);
  line.send({ secret });
  if (!(await line.next())?.isAdmitted) throw new Error(t("carry-send-refused"));
  return line;
}

/**
 * @param {Line} line @param {(share: number) => void} onProgress @param {AbortSignal} signal
 * @returns {Promise<{report: string[], isConfirmed: boolean}>} what changed here, and whether the other end has said that it has all of ours
 */
export async function exchange(line, onProgress, signal) {
  line.limit = 10 * PIECE;
  signal.addEventListener("abort", () => line.close());
  const { file, outcome } = hear(line, (share) => onProgress(share / 2));
  try {
    const own = await exportFile();
    if (own.size > LARGEST_EXPORT) throw new Error(t("games-too-large", { megabytes: LARGEST_EXPORT / 1e6 }));
    await tell(line, await own.text());
    const theirs = await file;
    if (!theirs) throw new Error(t("carry-send-cut-off"));
    const report = await importFile(theirs, (share) => onProgress((1 + share) / 2), signal);
    line.send({ isImported: true });
    return { report, isConfirmed: await outcome };
  } finally {
    line.close();
  }
}

/** @param {Line} line @param {string} text */
async function tell(line, text) {
  for (let at = 0; at < text.length && line.isOpen; at += PIECE) {
    line.send({ piece: text.slice(at, at + PIECE), of: text.length });
    while (line.isOpen && line.unsent > UNSENT) await pause(50);
  }
}

/** @param {Line} line @param {(share: number) => void} onProgress */
function hear(line, onProgress) {
  /** @type {string[]} */
  const pieces = [];
  let [length, confirm] = [0, (/** @type {boolean} */ _) => {}];
  /** @type {Promise<boolean>} */
  const outcome = new Promise((resolve) => (confirm = resolve));
  line.closed.then(() => confirm(false));
  /** @type {Promise<Blob | null>} */
  const file = new Promise((resolve) => {
    line.closed.then(() => resolve(null));
    line.onmessage = ({ piece, of, isImported }) => {
      if (isImported) return confirm(true);
      if (typeof piece !== "string" || (length += piece.length) > LARGEST_EXPORT) return line.close();
      pieces.push(piece);
      onProgress(length / of);
      if (length >= of) resolve(new Blob([pieces.splice(0).join("")]));
    };
  });
  return { file, outcome };
}
