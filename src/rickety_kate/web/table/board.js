/** A still picture of a table of any size, for reviews and lessons. */

import { face } from "../shell/faces.js";
import { html, nothing, repeat, useStyles } from "../shell/html.js";
import { cardFace } from "./cards.js";

await useStyles(new URL("./board.css", import.meta.url));

/** Where the seats go, clockwise from the bottom. @type {Record<number, string[]>} */
const PLACES = {
  3: ["s", "nw", "ne"],
  4: ["s", "w", "n", "e"],
  5: ["s", "w", "nw", "ne", "e"],
  6: ["s", "w", "nw", "n", "ne", "e"],
};

/**
 * @typedef {object} Picture
 * @property {{name: string, bot: unknown, points: string, hand?: unknown}[]} seats
 * @property {number} bottom the seat nearest the viewer
 * @property {import("../link/protocol.js").Play[]} trick
 * @property {number} [active] the seat to light up
 * @property {number} [winner] the seat whose card takes the trick
 * @property {unknown} [centre] shown where there is no trick
 */

/** With every hand on show, a narrow screen gets a row for each seat. @param {Picture} picture */
export function board({ seats, bottom, trick, active, winner, centre }) {
  const count = seats.length;
  /** @param {number} seat */
  const offset = (seat) => (seat - bottom + count) % count;
  /** @param {number} seat @param {string} card */
  const played = (seat, card) => cardFace(card, { mark: seat === winner, large: true });
  /** @param {number} seat */
  function place(seat) {
    const { name, points, hand } = seats[seat];
    const card = trick.find(([player]) => player === seat)?.[1];
    return html`<div class="board-seat at-${PLACES[count][offset(seat)]} ${seat === active ? "active" : ""}" role="group" aria-label=${name}>
      <div class="board-name">${face(seats[seat])}<strong>${name}</strong><span>${points}</span></div>
      ${hand ?? nothing}
      <div class="board-played">${card ? played(seat, card) : nothing}${trick[0]?.[0] === seat ? html`<small>led</small>` : nothing}</div>
    </div>`;
  }
  /** Nearer cards lie on top, so that every corner shows. @param {number} seat */
  const lie = (seat) => `--angle:${offset(seat) / count}turn;z-index:${Math.abs(2 * offset(seat) - count)}`;
  const inTrick = repeat(
    trick,
    ([, card]) => card,
    ([seat, card]) => html`<span .style=${lie(seat)}>${played(seat, card)}</span>`,
  );
  return html`<div class="board on-felt">
    <div class="board-grid players-${count} ${seats.every((seat) => seat.hand) ? "open" : ""}">
      ${seats.map((_, i) => place((bottom + 1 + i) % count))}
      <div class="board-trick" role="group" aria-label="The trick">${trick.length ? inTrick : html`<p>${centre}</p>`}</div>
    </div>
  </div>`;
}
