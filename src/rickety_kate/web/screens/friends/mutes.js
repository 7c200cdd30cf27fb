/** Whom this browser does not want to hear. Nobody else is told. */

import { store, stored } from "../../shell/settings.js";

/** @import {MemberState, TableState} from "../../link/wire.js" */

const KEY = "muted/1";
const KEPT = 200;
const EVERYONE = "everyone";

const saved = stored(KEY, /** @type {string[]} */ ([]));
/** Entries are "TABLE MEMBER", or EVERYONE, which holds at every table. @type {Set<string>} */
const muted = new Set(Array.isArray(saved) ? saved : []);

/** @param {string} entry @param {boolean} on */
function set(entry, on) {
  if (on) muted.add(entry);
  else muted.delete(entry);
  store(KEY, [...muted].slice(-KEPT));
}

export const isAllMuted = () => muted.has(EVERYONE);
/** @param {boolean} on */
export const muteAll = (on) => set(EVERYONE, on);

/** @param {TableState} state @param {MemberState["id"]} member */
export const isMuted = (state, member) => muted.has(`${state.id} ${member}`);
/** @param {TableState} state @param {MemberState["id"]} member @param {boolean} on */
export const mute = (state, member, on) => set(`${state.id} ${member}`, on);

/** A rematch is a new table with the same people. @param {TableState} state */
export function carryMutes(state) {
  const members = state.rematch ? (state.friends?.members ?? []) : [];
  for (const { id } of members) if (isMuted(state, id)) set(`${state.rematch} ${id}`, true);
}
