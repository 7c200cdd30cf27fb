/** Playing strength on the bots' scale, and the themes that cost most. */

import { href } from "../../shell/address.js";
import { html } from "../../shell/html.js";
import { icon } from "../../shell/icons.js";
import { useStyles } from "../../shell/loading.js";
import { levelName } from "../../shell/names.js";
import { prose, say, t } from "../../shell/words.js";

/** @import {Statistics, Strength} from "../../link/wire.js" */

useStyles(new URL("./strength.css", import.meta.url));

/** @param {Strength} strength */
function scale({ levels, place, low, high, deals }) {
  const at = (/** @type {number} */ value) => (100 * value) / (levels.length - 1);
  const [least, nearest, most] = [low, place, high].map((value) => levels[Math.round(value)]);
  const between = Math.abs(place - Math.round(place)) > 0.25;
  const verdict = between ? t("statistics-between", { lower: levels[Math.floor(place)], higher: levels[Math.ceil(place)] }) : t("statistics-about", { level: nearest });
  return html`<p class="figure">${verdict}</p>
    <div class="strength" aria-hidden="true">
      <div class="strength-track">
        <span class="strength-band" .style=${`left:${at(low)}%;width:${at(high - low)}%`}></span>
        <span class="strength-you" .style=${`left:${at(place)}%`}></span>
      </div>
      ${levels.map((level, i) => html`<small .style=${`left:${at(i)}%`}>${levelName(level)}</small>`)}
    </div>
    <p class="muted">
      ${t("statistics-strength-source", { deals })}
      ${least === most ? "" : t("statistics-strength-band", { least, most })}
    </p>`;
}

/** @param {Statistics} all */
export function strengthPanel({ strength }) {
  return html`<section class="panel stack strength-panel">
    <h2>${t("statistics-strength")}</h2>
    ${strength ? scale(strength) : html`<p class="muted">${t("statistics-strength-later")}</p>`}
  </section>`;
}

/** @param {Statistics} all */
export function themesPanel({ themes }) {
  const rows = themes.map(
    ({ id, name, mistakes, points }) =>
      html`<li>
        <a href=${href(`/puzzles/${id}`)}>
          <span class="game-words"><strong>${prose(name)}</strong><span class="muted">${t("statistics-theme-cost", { points, mistakes })}</span></span>
          <span class="practise">${t("statistics-practise")}</span>${icon("forward")}
        </a>
      </li>`,
  );
  return html`<section class="panel stack themes-panel">
    <h2>${t("statistics-themes")}</h2>
    ${rows.length ? html`<ol class="games">${rows}</ol>` : html`<p class="muted">${say("statistics-no-themes", { link: (words) => html`<a href=${href("/puzzles")}>${words}</a>` })}</p>`}
  </section>`;
}
