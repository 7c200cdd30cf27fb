/** A score sheet, of a table or of a pad: every deal so far, and the totals. Partners stand side by side. */

import { face } from "../shell/faces.js";
import { html, nothing } from "../shell/html.js";
import { icon } from "../shell/icons.js";
import { useStyles } from "../shell/loading.js";
import { playerName } from "../shell/names.js";
import { figure, t } from "../shell/words.js";

/** @import {SheetRow, SideStandings} from "../link/wire.js" */

useStyles(new URL("./sheet.css", import.meta.url));

/** @param {SideStandings} standings */
export const hasPartners = ({ sides }) => sides[0].length > 1;

/** Which side a seat is on. @param {SideStandings} standings @param {number} seat */
export const sideOf = ({ sides }, seat) => sides.findIndex((side) => side.includes(seat));

/** From a number for each seat, one for each side. @param {SideStandings} standings @param {readonly number[]} numbers */
export const bySide = ({ sides }, numbers) => sides.map((side) => side.reduce((sum, seat) => sum + numbers[seat], 0));

/** The line under a game's winners. @param {{standings: SideStandings, sheet: readonly SheetRow[]}} game */
export function howWon({ standings, sheet }) {
  const [seat] = standings.leaders;
  const total = standings.totals[sideOf(standings, seat)];
  const hasLanded = sheet.at(-1)?.twists?.[seat].includes("wins");
  return t(hasLanded ? "sheet-won-by-landing" : "sheet-won-with", { points: total, deals: sheet.length });
}

/**
 * @param {object} what
 * @param {{name: string, bot?: unknown}[]} what.seats
 * @param {readonly SheetRow[]} what.sheet
 * @param {SideStandings} what.standings
 * @param {number | null} [what.you]
 * @param {number} [what.first] the number of the first row's deal
 * @param {readonly number[]} [what.start] the totals before that deal
 * @param {readonly number[] | null} [what.soFar] the points in a deal that is not over
 * @param {(number: number) => void} [what.correct] lets a deal be pressed
 * @param {{to: (number: number) => string, current: number}} [what.links] to each deal's own page
 */
export function sheetTable({ seats, sheet, standings, you = null, first = 1, start = seats.map(() => 0), soFar = null, correct, links }) {
  const { sides, totals, places } = standings;
  const order = sides.flat();
  const hasLeader = places.some((place) => place > 1);
  /** @param {number} seat */
  function column(seat) {
    const side = sides[sideOf(standings, seat)];
    return `${you !== null && side.includes(you) ? "you" : ""} ${side.length > 1 && side[0] === seat ? "new-side" : ""}`;
  }

  /** Why a total is not the sum of its column, and what it became. @param {SheetRow} row @param {number} seat */
  function twistMarks(row, seat) {
    const twists = row.twists?.[seat] ?? [];
    const total = bySide(standings, row.totals)[sideOf(standings, seat)];
    const marks = twists.map((twist) => t("sheet-twist", { twist }));
    if (twists.includes("rebate") || twists.includes("halves")) marks.push(t("sheet-total-after", { total }));
    return marks.map((mark) => html`<small>${mark}</small>`);
  }

  /** @param {number} number @param {unknown} way */
  function heading(number, way) {
    if (correct) return html`<button aria-label=${t("sheet-correct", { number })}>${number}${icon("edit")}</button>`;
    if (links) return html`<a href=${links.to(number)} aria-label=${t("shell-deal", { number })} aria-current=${number === links.current}>${number}${way}</a>`;
    return [number, way];
  }

  /** @param {SheetRow} row @param {number} index */
  function dealRow(row, index) {
    const { direction, scores, shooter, kitty } = row;
    const number = first + index;
    /** @param {number} seat */
    const cell = (seat) =>
      html`<td class="${column(seat)} ${scores[seat] ? "" : "nil"}">
        ${seat === shooter ? html`<span role="img" aria-label=${t("sheet-moon")}>${icon("moon")}</span>` : nothing}${figure(scores[seat])}
        ${kitty?.taker === seat ? html`<small class="kitty">${t("sheet-with-kitty")}</small>` : nothing}
        ${twistMarks(row, seat)}
      </td>`;
    const way = direction === "hold" ? nothing : html`<span role="img" aria-label=${t("sheet-passed", { direction })}>${icon(direction)}</span>`;
    return html`<tr class=${number === (links?.current ?? first + sheet.length - 1) && !soFar ? "latest" : ""} @click=${correct ? () => correct(number) : nothing}>
      <th scope="row">${heading(number, way)}</th>
      ${order.map(cell)}
    </tr>`;
  }

  /** @param {string} name @param {readonly number[]} points */
  const aside = (name, points) =>
    html`<tr class="so-far">
      <th scope="row">${name}</th>
      ${order.map((seat) => html`<td class=${column(seat)}>${figure(points[seat])}</td>`)}
    </tr>`;

  /** @param {number[]} side @param {number} at */
  const totalCell = (side, at) =>
    html`<td class=${column(side[0])} colspan=${side.length}>
      <span class=${hasLeader && places[at] === 1 ? "leader" : ""}>${figure(totals[at])}</span>
    </td>`;

  return html`<div class="score-sheet" role="group" aria-label=${t("sheet-title")} tabindex="0">
    <table>
      <thead>
        <tr>
          <th scope="col">${t("sheet-deal")}</th>
          ${order.map((seat) => html`<th scope="col" class=${column(seat)}>${face(seats[seat], seats)}<span>${playerName(seats[seat].name)}</span></th>`)}
        </tr>
      </thead>
      <tbody>
        ${start.some(Boolean) ? aside(t("sheet-before"), start) : nothing}${sheet.map(dealRow)}${soFar ? aside(t("sheet-now"), soFar) : nothing}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">${t("sheet-total")}</th>
          ${sides.map(totalCell)}
        </tr>
      </tfoot>
    </table>
  </div>`;
}
