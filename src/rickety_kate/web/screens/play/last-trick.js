/** What a player at a real table could ask to see again. */

import { openDialog } from "../../shell/dialog.js";
import { counted } from "../../shell/format.js";
import { html, nothing } from "../../shell/html.js";
import { board } from "../../table/board.js";
import { cardRow, cardText, sortCards } from "../../table/cards.js";
import { hidesPoints } from "../../table/table.js";
import { nameAt } from "./announcements.js";
import { kittyRecap } from "./kitty.js";
import { takings } from "./scene.js";

/** @import {Dealt} from "../../shell/session.js" */

/** @param {Dealt} view */
export function showLastTrick(view) {
  openDialog("Last trick", () => html`${lastTrick(view)}${thePass(view)}${kittyRecap(view)}${cardsTaken(view)}`);
}

/** @param {Dealt} view */
function lastTrick(view) {
  const trick = view.deal.last_trick;
  if (!trick) return html`<p class="well">No trick has been taken yet in this deal.</p>`;
  const { plays, winner, points } = trick;
  const seats = view.seats.map(({ bot }, seat) => ({ name: nameAt(view, seat), bot, points: seat === plays[0][0] ? "led" : "" }));
  return html`${board({ seats, bottom: view.you.seat ?? 0, trick: plays, winner, active: winner })}
    <p class="recap-winner">${nameAt(view, winner)} took it${points && !hidesPoints(view) ? `, with ${counted(points, "point")}` : ""}.</p>`;
}

/** @param {Dealt} view */
function thePass(view) {
  const { direction, passed, received, pass_to, pass_from } = view.deal;
  if (pass_to === null || pass_from === null || !passed.length) return nothing;
  /** @param {string} caption @param {string[]} cards */
  const pile = (caption, cards) =>
    cards.length
      ? html`<figure><figcaption>${caption}</figcaption>${cardRow(sortCards(cards), { large: true })}</figure>`
      : nothing;
  return html`<div class="recap-pass">
    ${pile(`Passed ${direction} to ${nameAt(view, pass_to)}`, passed)}${pile(`From ${nameAt(view, pass_from)}`, received)}
  </div>`;
}

/** @param {Dealt} view */
function cardsTaken(view) {
  const { tricks_won, last_trick } = view.deal;
  if (!last_trick) return nothing;
  /** @param {string[]} cards @param {number} seat */
  const row = (cards, seat) =>
    html`<dt>${nameAt(view, seat)}</dt>
      <dd><span class="muted">${counted(tricks_won[seat], "trick")}</span>${hidesPoints(view) ? nothing : sortCards(cards).map(cardText)}</dd>`;
  return html`<dl class="recap-taken">${takings(view).taken.map(row)}</dl>`;
}
