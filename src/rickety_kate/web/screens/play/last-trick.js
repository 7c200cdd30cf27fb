/** What a player at a real table could ask to see again. */

import { openDialog } from "../../shell/dialog.js";
import { html, nothing } from "../../shell/html.js";
import { YOU } from "../../shell/names.js";
import { t } from "../../shell/words.js";
import { board } from "../../table/board.js";
import { cardRow, cardText, sortCards } from "../../table/cards.js";
import { hidesPoints } from "../../table/table.js";
import { namesAt, reader, whoAt } from "./announcements.js";
import { kittyRecap } from "./kitty.js";
import { takings } from "./scene.js";

/** @import {Dealt} from "../../shell/session.js" */

/** @param {Dealt} view */
export function showLastTrick(view) {
  openDialog(t("play-last-trick"), () => html`${lastTrick(view)}${thePass(view)}${kittyRecap(view)}${cardsTaken(view)}`);
}

/** @param {Dealt} view */
function lastTrick(view) {
  const trick = view.deal.last_trick;
  if (!trick) return html`<p class="well">${t("play-no-trick-yet")}</p>`;
  const { plays, winner, points } = trick;
  const seats = view.seats.map(({ name, bot }, seat) => ({ name: seat === reader(view) ? YOU : name, bot, points: seat === plays[0][0] ? t("board-led") : "" }));
  return html`${board({ seats, bottom: view.you.seat ?? 0, trick: plays, winner, active: winner })}
    <p class="recap-winner">${t("play-took-it", { who: whoAt(view, winner), points: hidesPoints(view) ? 0 : points })}</p>`;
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
    ${pile(t("play-passed-to", { direction, who: whoAt(view, pass_to) }), passed)}${pile(t("play-from", { who: whoAt(view, pass_from) }), received)}
  </div>`;
}

/** @param {Dealt} view */
function cardsTaken(view) {
  const { tricks_won, last_trick } = view.deal;
  if (!last_trick) return nothing;
  /** @param {string[]} cards @param {number} seat */
  const row = (cards, seat) =>
    html`<dt>${namesAt(view, [seat])}</dt>
      <dd><span class="muted">${t("play-tricks", { tricks: tricks_won[seat] })}</span>${hidesPoints(view) ? nothing : sortCards(cards).map(cardText)}</dd>`;
  return html`<dl class="recap-taken">${takings(view).taken.map(row)}</dl>`;
}
