/** Keeping a page at the party's present table. */

import { navigate } from "../../shell/router.js";
import { rememberEnded } from "./ending.js";

/** @import {Party} from "./party.js" */

const READING = 8000;

/** Go to the party's next table, opening it as a lobby if nobody has yet. @param {Party} party */
export async function nextGame(party, { replace = false } = {}) {
  const { table } = await party.table.send({ type: "rematch", lobby: true });
  if (!party.table.signal.aborted) navigate(`/table/${table}`, { replace });
}

export class Onward {
  #party;
  #isGoing = false;
  #isHurried = false;
  #hasAsked = false;

  /** @param {Party} party */
  constructor(party) {
    this.#party = party;
    const { rematch } = party.state;
    // An old link: there is no result to read.
    if (rematch) this.#go(rematch, 0);
  }

  /** Whether the page is about to move on, and so has nothing to show. Ask each time that it is drawn. */
  isLeaving() {
    const party = this.#party;
    const { rematch, phase } = party.table.shown;
    if (this.#isGoing) return this.#isHurried;
    // Once a game is ended, the cards that are still to be shown no longer matter.
    if (party.state.ended && party.state.rematch) {
      rememberEnded(party.state);
      this.#go(party.state.rematch, 0);
    } else if (rematch) {
      this.#go(rematch, party.me && phase === "over" && !party.friends.party.is_late ? READING : 0);
    } else if (party.friends.party.is_late && party.me && !this.#hasAsked) {
      this.#askForALobby();
    }
    return this.#isHurried;
  }

  /** @param {string} id @param {number} after */
  #go(id, after) {
    this.#isGoing = true;
    this.#isHurried = !after;
    setTimeout(() => this.#party.table.signal.aborted || navigate(`/table/${id}`, { replace: true }), after);
  }

  /** Another evening starts in the lobby, not at last week's result. A watcher may be refused, and stays. */
  #askForALobby() {
    this.#hasAsked = this.#isHurried = true;
    nextGame(this.#party, { replace: true }).catch(() => {
      this.#isHurried = false;
      this.#party.redraw();
    });
  }
}
