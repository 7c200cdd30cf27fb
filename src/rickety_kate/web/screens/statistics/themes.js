/** The themes that cost most. */

import { href } from "../../shell/address.js";
import { html } from "../../shell/html.js";
import { icon } from "../../shell/icons.js";
import { prose, say, t } from "../../shell/words.js";

/** @import {Statistics} from "../../link/wire.js" */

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
