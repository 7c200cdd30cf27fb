/** The pieces of the coach's advice, the same in a hint, a warning, a review and a lesson. */

import { figure } from "../../shell/format.js";
import { html, nothing } from "../../shell/html.js";
import { useStyles } from "../../shell/loading.js";
import { withCards } from "../../shell/prose.js";
import { cardList } from "../../table/cards.js";

/** @import {Choice, Tip} from "./shapes.js" */

useStyles(new URL("./advice.css", import.meta.url));

/** Shows only if the wait goes on. */
export const slowStart = html`<span class="slow-start muted">The first time after installing, this can take a minute.</span>`;

/** @param {Tip | null} tip */
export function tipNote(tip) {
  if (!tip) return nothing;
  return html`<p class="tip"><strong>Tip ${tip.number}: ${tip.title}.</strong> ${withCards(tip.text)}</p>`;
}

/**
 * Each choice with the points that it is expected to cost, against the best.
 * @param {Choice[]} options best first
 * @param {string[]} [chosen]
 */
export function costs(options, chosen = []) {
  /** @param {Choice} option @param {number} place */
  function item({ cards, cost, close }, place) {
    const isChosen = cards.join() === chosen.join();
    return html`<li class="${place ? (close ? "close" : "") : "best"} ${isChosen ? "chosen" : ""}">
      <span>${cardList(cards)}</span>
      <b>${place ? `+${figure(cost, 1)}` : "best"}</b>
      <span class="visually-hidden">${place && close ? "too close to call" : ""} ${isChosen ? "chosen" : ""}</span>
    </li>`;
  }
  return html`<ul class="costs" aria-label="Expected cost of each choice, in points">${options.map(item)}</ul>`;
}
