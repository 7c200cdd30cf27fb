/** Playing strength on the bots' scale, and the themes that cost most. */

import { href } from "../../shell/address.js";
import { capitalise } from "../../shell/controls.js";
import { counted, figure } from "../../shell/format.js";
import { html } from "../../shell/html.js";
import { icon } from "../../shell/icons.js";
import { useStyles } from "../../shell/loading.js";

/** @import {Statistics, Strength} from "../../link/wire.js" */

useStyles(new URL("./strength.css", import.meta.url));

/** @param {Strength} strength */
function scale({ levels, place, low, high, deals }) {
  const at = (/** @type {number} */ value) => (100 * value) / (levels.length - 1);
  const [least, nearest, most] = [low, place, high].map((value) => levels[Math.round(value)]);
  const between = Math.abs(place - Math.round(place)) > 0.25;
  const verdict = between ? `Between ${levels[Math.floor(place)]} and ${levels[Math.ceil(place)]}` : `About ${nearest}`;
  return html`<p class="figure">${verdict}</p>
    <div class="strength" aria-hidden="true">
      <div class="strength-track">
        <span class="strength-band" .style=${`left:${at(low)}%;width:${at(high - low)}%`}></span>
        <span class="strength-you" .style=${`left:${at(place)}%`}></span>
      </div>
      ${levels.map((level, i) => html`<small .style=${`left:${at(i)}%`}>${capitalise(level)}</small>`)}
    </div>
    <p class="muted">
      From what you lost to mistakes in ${counted(deals, "deal")}, beside what each bot loses.
      ${least === most ? "" : `It could be anywhere from ${least} to ${most}: more deals narrow the band.`}
    </p>`;
}

/** @param {Statistics} all */
export function strengthPanel({ strength }) {
  return html`<section class="panel stack strength-panel">
    <h2>Playing strength</h2>
    ${strength ? scale(strength) : html`<p class="muted">After three graded deals, this places you among the bots.</p>`}
  </section>`;
}

/** @param {Statistics} all */
export function themesPanel({ themes }) {
  const rows = themes.map(
    ({ id, name, mistakes, points }) =>
      html`<li>
        <a href=${href(`/puzzles/${id}`)}>
          <span class="game-words"><strong>${name}</strong><span class="muted">${figure(points)} points in ${counted(mistakes, "mistake")}</span></span>
          <span class="practise">Practise</span>${icon("forward")}
        </a>
      </li>`,
  );
  return html`<section class="panel stack themes-panel">
    <h2>What costs you most</h2>
    ${rows.length ? html`<ol class="games">${rows}</ol>` : html`<p class="muted">No mistakes to sort yet. <a href=${href("/puzzles")}>Try the puzzles</a>.</p>`}
  </section>`;
}
