/** A party's ladder, this season's or an earlier one's. */

import { confirmDialog } from "../../shell/dialog.js";
import { html, nothing } from "../../shell/html.js";
import { icon } from "../../shell/icons.js";
import { figure, playerName, t } from "../../shell/words.js";
import { mayMerge, offerMerge } from "./same-person.js";

/** @import {LadderLine} from "../../link/wire.js" */
/** @import {Party} from "./party.js" */

/** @param {{number: number, ended: number | null}} season */
const seasonName = ({ number, ended }) => (ended ? t("ladder-season-ended", { number, ended }) : t("ladder-season", { number }));

export class Ladder {
  /** The season that was asked for, if not the present one. @type {number | null} */
  #chosen = null;
  #party;

  /** @param {Party} party */
  constructor(party) {
    this.#party = party;
  }

  view() {
    const party = this.#party;
    const seasons = party.details?.seasons;
    if (!seasons) return html`<p class="muted">${t("ladder-not-loaded")}</p>`;
    const { number, ended, ladder } = seasons.find((each) => each.number === this.#chosen) ?? seasons[0];
    /** @param {{target: HTMLSelectElement}} event */
    const choose = ({ target }) => {
      this.#chosen = target.selectedIndex ? Number(target.value) : null;
      party.redraw();
    };
    const picker = html`<select aria-label=${t("ladder-seasons")} @change=${choose}>
      ${seasons.map(
        (each) => html`<option value=${each.number} .selected=${each.number === number}>${seasonName(each)}</option>`,
      )}
    </select>`;
    const { host, stand_in } = party.state.you;
    const mayEnd = !ended && ladder.length && host && !stand_in;
    return html`${ladder.length ? this.#table(ladder) : html`<p class="muted">${t("ladder-empty")}</p>`}
      ${ladder.some(({ place }) => place === null) ? html`<p class="muted ladder-note">${t("ladder-unranked-note")}</p>` : nothing}
      ${seasons.length > 1 || ladder.length
        ? html`<div class="ladder-season">
            ${seasons.length > 1 ? picker : html`<span class="muted">${seasonName({ number, ended })}</span>`}
            <div class="ladder-tools">
              ${mayMerge(party) ? html`<button class="button quiet small" @click=${() => offerMerge(party)}>${t("ladder-merge")}</button>` : nothing}
              ${mayEnd ? html`<button class="button quiet small" @click=${() => this.#endSeason(number)}>${t("ladder-new-season")}</button>` : nothing}
            </div>
          </div>`
        : nothing}`;
  }

  open() {
    this.#party.open(t("ladder-title"), () => this.view());
  }

  /** @param {LadderLine[]} ladder */
  #table(ladder) {
    /** @param {LadderLine} line */
    const place = ({ place }) =>
      place === null
        ? html`<span class="ladder-place" role="img" aria-label=${t("ladder-unranked")}>–</span>`
        : html`<span class="ladder-place">${place}</span>`;
    /** @param {LadderLine} line */
    const row = (line) =>
      html`<tr class="${line.member === this.#party.state.you.member ? "you" : ""} ${line.place === 1 && line.wins ? "top" : ""} ${line.place === null ? "unranked" : ""}">
        <th scope="row"><div>${place(line)}${this.#party.face(line)}<bdi>${playerName(line.name)}</bdi></div></th>
        <td>${line.games}</td>
        <td class="ladder-wins">${line.wins}</td>
        <td>${figure(line.average, 1)}</td>
        <td>${line.queens}</td>
        <td>${line.moons}</td>
      </tr>`;
    return html`<table class="ladder" aria-label=${t("ladder-title")}>
      <thead>
        <tr>
          <th scope="col"><span class="visually-hidden">${t("ladder-player")}</span></th>
          <th scope="col">${t("ladder-games")}</th>
          <th scope="col">${t("ladder-wins")}</th>
          <th scope="col">${t("ladder-average")}</th>
          <th scope="col" title=${t("ladder-queens-detail")}><span role="img" aria-label=${t("ladder-queens")}>${t("ladder-queens-sign")}</span></th>
          <th scope="col" title=${t("ladder-moons-detail")}><span role="img" aria-label=${t("ladder-moons")}>${icon("moon")}</span></th>
        </tr>
      </thead>
      <tbody>
        ${ladder.map(row)}
      </tbody>
    </table>`;
  }

  /** @param {number} number */
  async #endSeason(number) {
    const question = t("ladder-new-season-detail", { number });
    if (await confirmDialog(t("ladder-new-season-title"), question, t("ladder-new-season-yes"))) this.#party.act({ type: "new_season" });
  }
}
