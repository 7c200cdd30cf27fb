/** Sentences that Python wrote, with their cards drawn. */

import { cardText } from "../table/cards.js";

/** @type {Record<string, string>} */
const SUITS = { "♣": "C", "♦": "D", "♥": "H", "♠": "S" };

/** A sentence with its cards in their colours. @param {string} text */
export function withCards(text) {
  /** @param {string} card */
  const drawn = (card) => cardText(card.slice(0, -1).replace("10", "T") + SUITS[card.slice(-1)]);
  return text.split(/\b((?:10|[2-9JQKA])[♣♦♥♠])/).map((part, i) => (i % 2 ? drawn(part) : part));
}

/** @param {string | readonly (string | {card: string})[]} pieces or a sentence that was stored before it had any */
export function prose(pieces) {
  return typeof pieces === "string" ? pieces : pieces.map((piece) => (typeof piece === "string" ? piece : cardText(piece.card)));
}
