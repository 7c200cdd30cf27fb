/**
 * The states in between two that the server sent, so that its events can be shown one at a time.
 * These only move cards about. What is legal and what it scores always comes from the server.
 */

/** @import {DealState, LastTrick} from "../../link/wire.js" */
/** @import {Dealt} from "../../shell/session.js" */

/**
 * @template T
 * @param {T[]} list
 * @param {number} seat
 * @param {T} value
 */
const at = (list, seat, value) => list.map((each, i) => (i === seat ? value : each));

/** @param {Dealt} state @param {Partial<DealState>} changes @returns {Dealt} */
const changed = (state, changes) => ({ ...state, deal: { ...state.deal, legal: [], why_not: [], ...changes } });

/**
 * @param {Dealt} state
 * @param {number} seat
 * @param {string[]} cards known only for the player's own seat
 */
export function afterPass(state, seat, cards) {
  const { hand, hand_sizes, has_passed, pass_count } = state.deal;
  if (has_passed[seat]) return state;
  return changed(state, {
    has_passed: at(has_passed, seat, true),
    hand_sizes: at(hand_sizes, seat, hand_sizes[seat] - pass_count),
    ...(seat === state.you.seat && { hand: hand.filter((card) => !cards.includes(card)), passed: cards }),
  });
}

/** @param {Dealt} state @param {string[]} received @returns {Dealt} */
export function afterExchange(state, received) {
  const { hand, hand_sizes, pass_count } = state.deal;
  const dealt = changed(state, {
    hand: [...hand, ...received],
    received,
    hand_sizes: hand_sizes.map((size) => size + pass_count),
  });
  return { ...dealt, phase: "playing" };
}

/** @param {Dealt} state @param {number} seat @param {string} card */
export function afterPlay(state, seat, card) {
  const { hand, hand_sizes, trick, finish } = state.deal;
  return changed(state, {
    hand: hand.filter((each) => each !== card),
    hand_sizes: at(hand_sizes, seat, hand_sizes[seat] - 1),
    trick: [...trick, [seat, card]],
    turn: trick.length + 1 < state.seats.length ? (seat + 1) % state.seats.length : null,
    finish: finish === "settled" ? finish : null,
  });
}

/** @param {Dealt} state */
export const afterBreak = (state) => changed(state, { hearts_broken: true });

/** @param {Dealt} state @param {DealState["kitty"]} kitty as it is once taken */
export const afterKitty = (state, kitty) => changed(state, { kitty: kitty && { ...kitty, is_secret: true } });

/** @param {Dealt} state @param {LastTrick} trick */
export function afterTrick(state, trick) {
  const { winner, plays } = trick;
  const { points, taken, tricks_won, hand_sizes } = state.deal;
  const scoring = plays.map(([, card]) => card).filter((card) => state.rules.values[card]);
  return changed(state, {
    trick: [],
    last_trick: trick,
    turn: hand_sizes[winner] ? winner : null,
    points: at(points, winner, points[winner] + trick.points),
    taken: at(taken, winner, [...taken[winner], ...scoring]),
    tricks_won: at(tricks_won, winner, tricks_won[winner] + 1),
  });
}
