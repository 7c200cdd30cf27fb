/** Naming, sorting and drawing cards. A card is its text, rank then suit: "QS", "TH". */

import { html } from "../shell/html.js";
import { settings } from "../shell/settings.js";
import { cardName, cardText } from "../shell/words.js";

export { cardName, cardText, rankText, SUIT_SYMBOLS } from "../shell/words.js";

const PACKS = new URL("../vendor/cards/", import.meta.url).href;

export const RANKS = "23456789TJQKA";
/** So that colours alternate. */
export const SUITS = "CDSH";

/** In the order that the player likes to hold them. @param {Iterable<string>} cards */
export function sortCards(cards) {
  const way = settings.rankOrder === "rising" ? 1 : -1;
  /** @param {string} card */
  const place = (card) => settings.suitOrder.indexOf(card[1]) * RANKS.length + way * RANKS.indexOf(card[0]);
  return [...cards].sort((a, b) => place(a) - place(b));
}

/**
 * The address of a card's picture in the player's chosen pack.
 * @param {string} card
 */
export function cardImage(card, large = settings.largeIndex) {
  const colours = settings.fourColour && "CD".includes(card[1]) ? "-four-colour" : "";
  return `${PACKS}${large ? "large" : "normal"}${colours}/${card}.svg`;
}

/**
 * @param {string} card
 * @param {{dim?: boolean, mark?: boolean, large?: boolean}} [options] `large` forces the large index, for tiny cards
 */
export function cardFace(card, { dim = false, mark = false, large } = {}) {
  const classes = `card-face ${dim ? "dim" : ""} ${mark ? "mark" : ""}`;
  return html`<img class=${classes} src=${cardImage(card, large)} alt=${cardName(card)} draggable="false" />`;
}

/**
 * @param {readonly string[]} cards
 * @param {{fan?: boolean, large?: boolean}} [options] a fan overlaps its cards
 */
export function cardRow(cards, { fan = false, large } = {}) {
  return html`<span class="card-row ${fan ? "fan" : ""}">${cards.map((card) => cardFace(card, { large }))}</span>`;
}

/** @param {readonly string[]} cards */
export const cardList = (cards) => cards.flatMap((card, i) => [i ? " " : "", cardText(card)]);
