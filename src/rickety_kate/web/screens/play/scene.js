/** The state, turned so that the player sits at the bottom, as the card table wants it. */

import { sortCards } from "../../table/cards.js";

/** @import {TableState} from "../../link/wire.js" */
/** @import {Dealt} from "../../shell/session.js" */

/** How many places clockwise from the bottom of the screen a seat is. @param {TableState} state @param {number} seat */
export const placeOf = ({ seats, you }, seat) => (seat - (you.seat ?? 0) + seats.length) % seats.length;

/**
 * @param {Dealt} view
 * @param {import("./director.js").Director["cue"]} cue
 * @param {ReadonlySet<string>} lifted
 * @returns {import("../../table/arrange.js").Scene}
 */
export function sceneOf(view, { dealing, incoming, winner }, lifted) {
  const { deal, you, seats } = view;
  const players = seats.length;
  const clockwise = seats.map((_, place) => (place + (you.seat ?? 0)) % players);
  const isPassing = view.phase === "passing" && !incoming;
  // Bots pass before the cards have landed; their piles can wait.
  const piles = clockwise.map((seat) => (isPassing && deal.has_passed[seat] ? deal.pass_count : 0));
  return {
    hand: you.seat === null ? null : sortCards(deal.hand),
    handSizes: clockwise.map((seat, place) => deal.hand_sizes[seat] + (dealing ? piles[place] : 0)),
    trick: deal.trick.map(([seat, card]) => [placeOf(view, seat), card]),
    winner: winner === null ? null : placeOf(view, winner),
    dealing,
    piles: dealing ? piles.map(() => 0) : piles,
    passStep: { left: 1, right: players - 1, across: players / 2, hold: 0 }[deal.direction],
    outgoing: isPassing ? deal.passed : [],
    incoming: sortCards(incoming ?? []),
    lifted,
    kitty: kittyOf(view),
  };
}

/** @param {Dealt} view */
function kittyOf(view) {
  const { kitty, last_trick } = view.deal;
  // Whoever takes it has just won a trick.
  const taker = last_trick?.winner ?? null;
  return {
    backs: kitty?.taker === null ? kitty.size : 0,
    faces: sortCards(openKitty(view)),
    taker: taker === null ? null : placeOf(view, taker),
  };
}

/** A kitty lies face up before its taker until they lead, however fast the pace. @param {Dealt} view */
export function openKitty({ deal: { kitty, trick, tricks_won } }) {
  const isFresh = kitty?.is_secret && !trick.length && kitty.trick === tricks_won.reduce((sum, n) => sum + n);
  return isFresh ? kitty.cards : [];
}

/** Each seat's points and scoring cards, with a kitty that only this player has seen. @param {Dealt} view */
export function takings({ deal: { kitty, points, taken }, rules }) {
  const owner = kitty?.is_secret ? kitty.taker : null;
  return {
    points: points.map((n, seat) => (seat === owner ? n + (kitty?.points ?? 0) : n)),
    taken: taken.map((cards, seat) => (seat === owner && kitty ? [...cards, ...kitty.cards.filter((card) => rules.values[card])] : cards)),
  };
}

/** The cards passed to the player stay marked until they have played to the first trick. @param {Dealt} view */
export function newCards({ deal, you }) {
  return deal.last_trick || deal.trick.some(([seat]) => seat === you.seat) ? [] : deal.received;
}

/** @param {TableState} state */
export const handSize = ({ rules, seats, deal }) => (52 - rules.removed.length - (deal?.kitty?.size ?? 0)) / seats.length;
