/** A party's ladder, this season's or an earlier one's. */

import { confirmDialog } from "../../shell/dialog.js";
import { dayName, figure } from "../../shell/format.js";
import { html, nothing } from "../../shell/html.js";
import { icon } from "../../shell/icons.js";

/** @import {LadderLine} from "../../link/wire.js" */
/** @import {Party} from "./party.js" */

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
    if (!seasons) return html`<p class="muted">The ladder has not loaded.</p>`;
    const { number, ended, ladder } = seasons.find((each) => each.number === this.#chosen) ?? seasons[0];
    /** @param {{target: HTMLSelectElement}} event */
    const choose = ({ target }) => {
      this.#chosen = target.selectedIndex ? Number(target.value) : null;
      party.redraw();
    };
    const picker = html`<select aria-label="Season" @change=${choose}>
      ${seasons.map(
        (each) => html`<option value=${each.number} .selected=${each.number === number}>Season ${each.number}${each.ended ? `, to ${dayName(each.ended)}` : ""}</option>`,
      )}
    </select>`;
    const mayEnd = !ended && ladder.length && party.state.you.host;
    return html`${ladder.length ? this.#table(ladder) : html`<p class="muted">Finish a game, here or with real cards, and everyone who played is on it.</p>`}
      ${seasons.length > 1 || ladder.length
        ? html`<div class="ladder-season">
            ${seasons.length > 1 ? picker : html`<span class="muted">Season ${number}</span>`}
            ${mayEnd ? html`<button class="button quiet small" @click=${() => this.#endSeason(number)}>Start a new season</button>` : nothing}
          </div>`
        : nothing}`;
  }

  open() {
    this.#party.open("Ladder", () => this.view());
  }

  /** @param {LadderLine[]} ladder */
  #table(ladder) {
    /** @param {LadderLine} line */
    const row = (line) =>
      html`<tr class="${line.member === this.#party.state.you.member ? "you" : ""} ${line.place === 1 && line.wins ? "top" : ""}">
        <th scope="row"><div><span class="ladder-place">${line.place}</span>${this.#party.face(line)}<bdi>${line.name}</bdi></div></th>
        <td>${line.games}</td>
        <td class="ladder-wins">${line.wins}</td>
        <td>${figure(line.average, 1)}</td>
        <td>${line.queens}</td>
        <td>${line.moons}</td>
      </tr>`;
    return html`<table class="ladder" aria-label="Ladder">
      <thead>
        <tr>
          <th scope="col"><span class="visually-hidden">Player</span></th>
          <th scope="col">Games</th>
          <th scope="col">Wins</th>
          <th scope="col">Points a deal</th>
          <th scope="col" title="Queens taken"><span role="img" aria-label="Queens">Q♠</span></th>
          <th scope="col" title="Moons shot"><span role="img" aria-label="Moons">${icon("moon")}</span></th>
        </tr>
      </thead>
      <tbody>
        ${ladder.map(row)}
      </tbody>
    </table>`;
  }

  /** @param {number} number */
  async #endSeason(number) {
    const question = `Everyone starts again from nothing. Season ${number} can still be looked at.`;
    if (await confirmDialog("Start a new season?", question, "Start it")) this.#party.act({ type: "new_season" });
  }
}
