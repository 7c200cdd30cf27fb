/** The cards gone, and what is known of the other hands. */

import { html, nothing } from "../../shell/html.js";
import { say, t } from "../../shell/words.js";
import { cardName, RANKS, rankText, SUIT_SYMBOLS, SUITS } from "../../table/cards.js";

/**
 * @param {import("../../link/wire.js").TableState} shown
 * @param {import("../../link/wire.js").TableState} latest
 */
export function tracker({ deal, seats, you }, latest) {
  if (!deal?.tracker) return null;
  const { out, voids, known } = deal.tracker;
  // While a card is in the air, the state on show has it nowhere.
  const pack = [latest.deal?.hand, latest.deal?.tracker?.gone, latest.deal?.tracker?.out].flat();
  /** @param {string} card */
  const whereIs = (card) => (deal.hand.includes(card) ? "yours" : out.includes(card) ? "out" : pack.includes(card) ? "gone" : "unused");

  const aside = deal.kitty && !deal.kitty.cards.length ? deal.kitty.size : 0;

  /** @param {string} suit */
  function row(suit) {
    const cards = [...RANKS].map((rank) => rank + suit);
    const left = cards.filter((card) => whereIs(card) === "out");
    const label = t(aside ? "coach-suit-out-or-aside" : "coach-suit-out", { suit, cards: left.map(cardName) });
    return html`<div class="tracker-suit suit-${suit}" role="img" aria-label=${label}>
      <b>${SUIT_SYMBOLS[suit]}</b>${cards.map((card) => html`<i class=${whereIs(card)} data-rank=${rankText(card)}></i>`)}
    </div>`;
  }

  /** @param {{name: string}} player @param {number} seat */
  function facts({ name }, seat) {
    // Nobody can hold a suit with no card out, which its row already shows.
    const lacks = voids[seat].filter((suit) => out.some((card) => card[1] === suit));
    if (seat === you.seat || !(lacks.length || known[seat].length)) return nothing;
    const suits = lacks.map((suit) => html`<b class="suit-${suit}" role="img" aria-label=${t("board-suit", { suit })}>${SUIT_SYMBOLS[suit]}</b>`);
    const key = !lacks.length ? "coach-holds" : known[seat].length ? "coach-holds-and-lacks" : "coach-lacks";
    return html`<li>${say(key, { name, cards: known[seat], suits: html`${suits}` })}</li>`;
  }

  const notes = seats.map(facts).filter((note) => note !== nothing);
  if (aside) notes.push(html`<li>${say("coach-kitty-holds", { cards: aside })}</li>`);
  return html`<section class="tracker" aria-label=${t("coach-tracker")}>
    ${[...SUITS].map(row)}
    <ul class=${notes.length ? "" : "none"}>${notes}</ul>
    <p class="tracker-key" aria-hidden="true">
      <span><i class="out" data-rank="7"></i> ${t("coach-still-out")}</span><span><i class="yours" data-rank="7"></i> ${t("coach-yours")}</span><span><i class="gone" data-rank="7"></i> ${t("coach-gone")}</span>
    </p>
  </section>`;
}
