/** Bringing games in from files. */

import { api } from "../../link/api.js";
import { LEARNING } from "../coach/requests.js";

const PIECE_SIZE = 400_000;
const LARGEST_EXPORT = 150_000_000;

/**
 * A large export as several small ones. Anything else goes whole, for the server to read or refuse.
 * @param {File} file
 * @returns {Promise<Blob[]>}
 */
async function pieces(file) {
  if (file.size > LARGEST_EXPORT) throw new Error(`That file is too large to import: the limit is ${LARGEST_EXPORT / 1e6} MB.`);
  if (file.size <= PIECE_SIZE) return [file];
  // Unlike text(), a reader goes by the byte-order mark, so a file saved as UTF-16 reads too.
  const reader = new FileReader();
  await new Promise((done) => ((reader.onloadend = done), reader.readAsText(file)));
  let whole;
  try {
    whole = JSON.parse(String(reader.result));
  } catch {
    throw new Error("That file is not a Rickety Kate export, or it is damaged or cut short.");
  }
  if (!Array.isArray(whole?.games)) throw new Error("That file is not a Rickety Kate export.");
  /** @type {unknown[][]} */
  const groups = [[]];
  let size = 0;
  for (const game of whole.games) {
    if (size > PIECE_SIZE) {
      groups.push([]);
      size = 0;
    }
    groups[groups.length - 1].push(game);
    size += JSON.stringify(game).length;
  }
  return groups.map((games) => new Blob([JSON.stringify({ ...whole, games })]));
}

/**
 * @param {File} file
 * @param {(share: number) => void} onProgress
 * @returns {Promise<{added: number, updated: number, unchanged: number}>}
 */
export async function importFile(file, onProgress) {
  const all = await pieces(file);
  const total = { added: 0, updated: 0, unchanged: 0 };
  for (const [done, piece] of all.entries()) {
    onProgress(done / all.length);
    const { added, updated, unchanged } = await api.post(`${LEARNING}/import`, piece).catch((error) => {
      throw new Error(`${error.message} ${done ? "The games before that point were imported." : "Nothing was imported."}`);
    });
    total.added += added;
    total.updated += updated;
    total.unchanged += unchanged;
  }
  return total;
}
