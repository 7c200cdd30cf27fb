/** Score pads in a list, for History and the pad's own first page. */

import { href } from "../shell/address.js";
import { html, nothing } from "../shell/html.js";
import { icon } from "../shell/icons.js";
import { useStyles } from "../shell/loading.js";
import { dayName, plain, t } from "../shell/words.js";

/** @import {PadLine} from "../link/wire.js" */

useStyles(new URL("../styles/pages.css", import.meta.url));

const AT_FIRST = 10;
let shown = AT_FIRST;

/** Who has won a finished game. @param {PadLine} pad */
export function verdict({ names, winners, standings }) {
  return t(winners.length > standings.sides[0].length ? "pad-tie" : "pad-wins", { names: winners.map((seat) => names[seat]) });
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
                <strong>${t("shell-list", { items: pad.names })}</strong>
                <span class="row muted">
                  <span>${pad.next ? t("shell-deals", { deals: pad.deals_played }) : verdict(pad)}</span>
                  <span>${dayName(pad.started, { hour: "numeric", minute: "2-digit" })}</span>
                </span>
                <span class="row">
                  ${[plain(pad.rules_title), pad.next && t("pad-unfinished"), pad.is_copy && t("pad-copy")].filter(Boolean).map((note) => html`<span class="chip">${note}</span>`)}
                </span>
              </span>
            </a>
          </li>`,
      )}
    </ol>
    ${older.length ? html`<button class="button" @click=${showOlder}>${t("pad-show-older", { pads: older.length })}</button>` : nothing}`;
}
