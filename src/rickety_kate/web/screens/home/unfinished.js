/** The way back to every game that is waiting: the latest on a button, and the rest in a list. */

import { href } from "../../shell/address.js";
import { dayName, figure } from "../../shell/format.js";
import { html, nothing } from "../../shell/html.js";
import { useStyles } from "../../shell/loading.js";
import { navigate } from "../../shell/router.js";

/**
 * @import {Home, PadLine, PartyLine, Unfinished} from "../../link/wire.js"
 * @typedef {{path: string, progress: string, names: string[], day: string | null, time: number}} Waiting
 */

useStyles(new URL("./unfinished.css", import.meta.url));

/** @type {Record<string, string>} */
const KINDS = { friends: "With friends", "pass-and-play": "Pass and play", guided: "Guided deal", daily: "Daily deal", retry: "Practice" };

/** Latest first. @param {Partial<Home> & {pads?: PadLine[]}} home @returns {Waiting[]} */
export const waitingGames = ({ unfinished = [], practice = [], pads = [] }) =>
  [...[...unfinished, ...practice].map(atTable), ...pads.flatMap(onPad)].sort((a, b) => b.time - a.time);

/** @param {Unfinished} table @returns {Waiting} */
function atTable({ id, kind, deal, totals, partners_total, seat, names, day, updated }) {
  const isShared = ["friends", "pass-and-play"].includes(kind);
  const score = partners_total === null ? `You have ${figure(totals[seat] ?? 0)}` : `Your side has ${figure(partners_total)}`;
  const detail = kind === "solo" ? score : KINDS[kind];
  const progress = (kind === "solo" || isShared) && deal ? `Deal ${deal} · ${detail}` : detail;
  return { path: `/table/${id}`, progress, names: isShared && deal ? names : [], day, time: updated };
}

/** @param {PadLine} pad @returns {Waiting[]} */
const onPad = ({ id, next, names, started }) =>
  next ? [{ path: `/score-pad/${id}`, progress: `Deal ${next.number} · Score pad`, names, day: null, time: started }] : [];

/** @param {Waiting[]} games */
export function continueButton([latest]) {
  if (!latest) return nothing;
  return html`<button
    class="button large continue"
    type="button"
    aria-label="Continue"
    aria-describedby="continue-detail"
    @click=${() => navigate(latest.path)}
  >
    Continue<small id="continue-detail">${latest.progress}</small>
  </button>`;
}

/** A party's game has a card of its own. @param {Waiting[]} games @param {PartyLine[]} parties */
export function otherGames(games, parties) {
  const others = games.slice(1).filter(({ path }) => !parties.some(({ table }) => path === `/table/${table}`));
  if (!others.length) return nothing;
  /** @param {Waiting} game */
  const row = ({ path, progress, names, day, time }) =>
    html`<li>
      <a href=${href(path)}>
        <strong>${progress}</strong><span class="muted">${day ? dayName(day) : dayName(time, { hour: "numeric", minute: "2-digit" })}</span>
        ${names.length ? html`<small class="muted">${names.map((name, seat) => html`${seat ? ", " : ""}<bdi>${name}</bdi>`)}</small>` : nothing}
      </a>
    </li>`;
  return html`<details class="unfinished">
    <summary>${others.length} more unfinished ${others.length === 1 ? "game" : "games"}</summary>
    <ul aria-label="Unfinished games">${others.map(row)}</ul>
  </details>`;
}
