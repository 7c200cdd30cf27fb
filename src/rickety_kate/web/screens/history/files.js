/** The export of a whole record, with the house rules that this browser keeps; and bringing one back in. */

import { call, download, LinkError } from "../../link/link.js";
import { sameRules, savedRules, saveRules } from "../rules/saved.js";

/** @import {Imported} from "../../link/wire.js" */

const PIECE_SIZE = 400_000;
const LARGEST_EXPORT = 150_000_000;
const TOO_MANY = 429;
const PAUSE = 2000;

export const exportEverything = () => download("export_with_rules", { saved_rules: savedRules().map(({ name, rules }) => ({ name, rules })) });

/**
 * A large export as several small ones. Anything else goes whole, for the game to read or refuse.
 * @param {File} file
 * @returns {Promise<(() => Blob)[]>}
 */
async function pieces(file) {
  if (file.size > LARGEST_EXPORT) throw new Error(`That file is too large to import: the limit is ${LARGEST_EXPORT / 1e6} MB.`);
  if (file.size <= PIECE_SIZE) return [() => file];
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
  // All but the games goes last, since it may refer to them.
  const { format, version } = whole;
  const parts = [...groups.map((games) => ({ format, version, games })), { ...whole, games: [] }];
  return parts.map((part) => () => new Blob([JSON.stringify(part)]));
}

/**
 * Where a server asks for a pause, it gets one.
 * @param {Blob} file
 * @param {AbortSignal} signal
 * @returns {Promise<Imported>}
 */
async function send(file, signal) {
  for (;;) {
    try {
      return await call("import_history", { file });
    } catch (error) {
      if (!(error instanceof LinkError && error.status === TOO_MANY) || signal.aborted) throw error;
      await new Promise((done) => setTimeout(done, PAUSE));
    }
  }
}

/** Nothing saved here is replaced. @param {NonNullable<Imported["saved_rules"]>} found @returns {Promise<number>} how many are new */
async function keepRules(found) {
  let added = 0;
  for (const { name, rules } of [...found].reverse()) {
    const description = await call("describe_rules", { rules });
    for (let copy = 1; ; copy++) {
      const tried = copy === 1 ? name : `${name.slice(0, 36)} ${copy}`;
      const held = savedRules().find((each) => each.name === tried);
      if (held && !sameRules(held.rules, description.rules)) continue;
      if (!held) (saveRules(tried, description), added++);
      break;
    }
  }
  return added;
}

/**
 * @param {File} file
 * @param {(share: number) => void} onProgress
 * @param {AbortSignal} signal
 */
export async function importFile(file, onProgress, signal) {
  const all = await pieces(file);
  const total = { added: 0, updated: 0, unchanged: 0, forked: 0, rules: 0 };
  for (const [done, piece] of all.entries()) {
    onProgress(done / all.length);
    const reply = await send(piece(), signal).catch((error) => {
      throw new Error(`${error.message} ${done ? "The games before that point were imported." : "Nothing was imported."}`);
    });
    total.added += reply.added;
    total.updated += reply.updated;
    total.unchanged += reply.unchanged;
    total.forked += reply.forked ?? 0;
    total.rules += await keepRules(reply.saved_rules ?? []);
  }
  return total;
}
