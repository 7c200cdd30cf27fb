/** Score pads in a list, for History and the pad's own first page. */

import { href } from "../shell/address.js";
import { counted, dayName } from "../shell/format.js";
import { html, nothing } from "../shell/html.js";
import { icon } from "../shell/icons.js";
import { useStyles } from "../shell/loading.js";

/** @import {PadLine} from "../link/wire.js" */

useStyles(new URL("../styles/pages.css", import.meta.url));

const AT_FIRST = 10;
let shown = AT_FIRST;

const AND = new Intl.ListFormat("en-AU");

/** Who has won a finished game. @param {PadLine} pad */
export function verdict({ names, winners, standings }) {
  const who = AND.format(winners.map((seat) => names[seat]));
  if (winners.length > standings.sides[0].length) return `${who} share the win`;
  return `${who} ${winners.length > 1 ? "win" : "wins"}`;
}

/** @param {PadLine[]} pads @param {string} title @param {() => void} [draw] lets older ones wait */
export function padList(pads, title, draw) {
  const older = draw ? pads.slice(shown) : [];
  const showOlder = () => ((shown += 5 * AT_FIRST), draw?.());
  if (!pads.length) return nothing;
  return html`<h2>${title}</h2>
    <ol class="panel games" aria-label=${title}>
      ${pads.slice(0, pads.length - older.length).map(
        (pad) =>
          html`<li>
            <a href=${href(`/score-pad/${pad.id}`)}>
              <span class="place">${icon(pad.next ? "scores" : "trophy")}</span>
              <span class="game-words">
                <strong>${pad.names.join(", ")}</strong>
                <span class="row muted">
                  <span>${pad.next ? counted(pad.deals_played, "deal") : verdict(pad)}</span>
                  <span>${dayName(pad.started, { hour: "numeric", minute: "2-digit" })}</span>
                </span>
                <span class="row">
                  ${[pad.rules_title, pad.next && "Unfinished", pad.is_copy && "Imported copy"].filter(Boolean).map((note) => html`<span class="chip">${note}</span>`)}
                </span>
              </span>
            </a>
          </li>`,
      )}
    </ol>
    ${older.length ? html`<button class="button" @click=${showOlder}>Show older pads (${older.length})</button>` : nothing}`;
}
