/** Whom this browser does not want to hear. Nobody else is told. */

import { store, stored } from "../../shell/settings.js";

/** @import {MemberState, TableState} from "../../link/wire.js" */

const KEY = "muted/1";
const KEPT = 200;
const EVERYONE = "everyone";

const saved = stored(KEY, /** @type {string[]} */ ([]));
/** Entries are "PARTY MEMBER", or EVERYONE, which holds at every table. @type {Set<string>} */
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
const entryFor = (state, member) => `${state.friends?.party.id} ${member}`;

/** @param {TableState} state @param {MemberState["id"]} member */
export const isMuted = (state, member) => muted.has(entryFor(state, member));
/** @param {TableState} state @param {MemberState["id"]} member @param {boolean} on */
export const mute = (state, member, on) => set(entryFor(state, member), on);

/** Mutes used to be kept for one table. They hold for its party. @param {TableState} state */
export function carryMutes(state) {
  for (const { id } of state.friends?.members ?? []) {
    const old = `${state.id} ${id}`;
    if (old === entryFor(state, id) || !muted.has(old)) continue;
    set(old, false);
    mute(state, id, true);
  }
}
