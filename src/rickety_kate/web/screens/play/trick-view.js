/** A trick as it lay on the table, for showing elsewhere. It belongs on felt, and is sized by `--card-width`. */

import { html, nothing } from "../../shell/html.js";
import { cardFace } from "../../table/cards.js";
import { trickPattern } from "../../table/layout.js";

/**
 * @param {{plays: readonly (readonly [number, string])[], seats: {name: string}[], bottom?: number, winner?: number | null}} trick
 */
export function trickView({ plays, seats, bottom = 0, winner = null }) {
  const pattern = trickPattern(seats.length);
  const waiting = seats.map((_, seat) => seat).filter((seat) => !plays.some(([player]) => player === seat));
  /** @param {number} seat @param {string} [card] */
  const spot = (seat, card) => {
    const [x, y] = pattern[(seat - bottom + seats.length) % seats.length];
    return html`<li .style=${`--x:${x};--y:${y}`}>
      <span>${seats[seat].name}${seat === plays[0]?.[0] ? html` <small>led</small>` : nothing}</span>
      ${card ? cardFace(card, { mark: seat === winner }) : html`<i></i>`}
    </li>`;
  };
  return html`<ol class="trick-view on-felt">
    ${plays.map(([seat, card]) => spot(seat, card))}${waiting.map((seat) => spot(seat))}
  </ol>`;
}
