/** Every deal so far, and the totals. */

import { openDialog } from "../../shell/dialog.js";
import { face } from "../../shell/faces.js";
import { figure } from "../../shell/format.js";
import { html, nothing } from "../../shell/html.js";
import { icon } from "../../shell/icons.js";
import { hidesPoints } from "./scene.js";

/** @import {Dealt, SheetRow} from "../../link/protocol.js" */

/** @param {Dealt} state */
export function scoreSheet(state) {
  const { seats, sheet, you, totals, deal, phase } = state;
  const soFar = phase === "scores" || phase === "over" ? null : deal.points;
  const first = deal.number - sheet.length + (soFar ? 0 : 1);
  const lowest = Math.min(...totals);
  const hasLeader = totals.some((total) => total !== lowest);
  /** @param {number} seat */
  const column = (seat) => (seat === you.seat ? "you" : "");

  /** @param {SheetRow} row @param {number} index */
  const dealRow = ({ direction, scores, totals: after, shooter }, index) => {
    const before = sheet[index - 1]?.totals ?? (first === 1 ? scores.map(() => 0) : null);
    /** @param {number} score @param {number} seat */
    const cell = (score, seat) =>
      html`<td class="${column(seat)} ${score ? "" : "nil"}">
        ${seat === shooter ? html`<span role="img" aria-label="Shot the moon">${icon("moon")}</span>` : nothing}${figure(score)}
        ${before && before[seat] + score !== after[seat] ? html`<small>halved</small>` : nothing}
      </td>`;
    return html`<tr class=${index === sheet.length - 1 && !soFar ? "latest" : ""}>
      <th scope="row">${first + index}${direction === "hold" ? nothing : html`<span role="img" aria-label="passed ${direction}">${icon(direction)}</span>`}</th>
      ${scores.map(cell)}
    </tr>`;
  };
  /** @param {number} total @param {number} seat */
  const totalCell = (total, seat) =>
    html`<td class=${column(seat)}><span class=${hasLeader && total === lowest ? "leader" : ""}>${figure(total)}</span></td>`;

  return html`<div class="score-sheet" role="group" aria-label="Score sheet" tabindex="0">
    <table>
      <thead>
        <tr>
          <th scope="col">Deal</th>
          ${seats.map((player, seat) => html`<th scope="col" class=${column(seat)}>${face(player)}<span>${player.name}</span></th>`)}
        </tr>
      </thead>
      <tbody>
        ${sheet.map(dealRow)}
        ${
          soFar && !hidesPoints(state)
            ? html`<tr class="so-far">
              <th scope="row">Now</th>
              ${soFar.map((points, seat) => html`<td class=${column(seat)}>${figure(points)}</td>`)}
            </tr>`
            : nothing
        }
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">Total</th>
          ${totals.map(totalCell)}
        </tr>
      </tfoot>
    </table>
  </div>`;
}

/** @param {Dealt} state */
export function showScores(state) {
  const { deals, target } = state.rules;
  const end = deals ? `after deal ${deals}` : `when someone reaches ${target}`;
  openDialog("Scores", () => html`${scoreSheet(state)}<p class="muted">The lowest total wins ${end}.</p>`);
}
