/** The way back to every table that is waiting: the latest on a button, and the rest in a list. */

import { href } from "../../shell/address.js";
import { dayName } from "../../shell/format.js";
import { html, nothing } from "../../shell/html.js";
import { useStyles } from "../../shell/loading.js";
import { navigate } from "../../shell/router.js";

/** @import {Home, Unfinished} from "../../link/wire.js" */

useStyles(new URL("./unfinished.css", import.meta.url));

/** @type {Record<string, string>} */
const KINDS = { friends: "With friends", "pass-and-play": "Pass and play", guided: "Guided deal", daily: "Daily deal", retry: "Practice" };

/** Latest first. @param {Partial<Home>} home */
export const waitingTables = ({ unfinished = [], practice = [] }) => [...unfinished, ...practice].sort((a, b) => b.updated - a.updated);

/** @param {Unfinished} table */
function progress({ kind, deal, totals, seat }) {
  if (kind === "solo") return `Deal ${deal} · You have ${totals[seat] ?? 0}`;
  return ["friends", "pass-and-play"].includes(kind) && deal ? `Deal ${deal} · ${KINDS[kind]}` : KINDS[kind];
}

/** @param {Unfinished[]} tables */
export function continueButton([latest]) {
  if (!latest) return nothing;
  return html`<button
    class="button large continue"
    type="button"
    aria-label="Continue"
    aria-describedby="continue-detail"
    @click=${() => navigate(`/table/${latest.id}`)}
  >
    Continue<small id="continue-detail">${progress(latest)}</small>
  </button>`;
}

/** @param {Unfinished[]} tables */
export function otherTables([, ...others]) {
  if (!others.length) return nothing;
  /** @param {Unfinished} table */
  const row = (table) => {
    const when = table.day ? dayName(table.day) : dayName(table.updated, { hour: "numeric", minute: "2-digit" });
    return html`<li><a href=${href(`/table/${table.id}`)}><strong>${progress(table)}</strong><span class="muted">${when}</span></a></li>`;
  };
  return html`<details class="unfinished">
    <summary>${others.length} more unfinished ${others.length === 1 ? "game" : "games"}</summary>
    <ul aria-label="Unfinished games">${others.map(row)}</ul>
  </details>`;
}
