/** Sentences that Python wrote, with their cards drawn. */

import { cardText } from "../table/cards.js";

/** @param {string | readonly (string | {card: string})[]} pieces or a sentence that was stored before it had any */
export function prose(pieces) {
  return typeof pieces === "string" ? pieces : pieces.map((piece) => (typeof piece === "string" ? piece : cardText(piece.card)));
}
