/** The table's sentences, for the screen and for screen readers. */

import { counted, figure } from "../../shell/format.js";
import { cardName } from "../../table/cards.js";

/** @import {Dealt, State} from "../../link/protocol.js" */

const AND = new Intl.ListFormat("en-AU");

/** @param {readonly string[]} cards */
export const theCards = (cards) => AND.format(cards.map((card) => `the ${cardName(card).toLowerCase()}`));

/** @param {State} state @param {number} seat */
export const nameAt = (state, seat) => (seat === state.you.seat ? "You" : state.seats[seat].name);

/** @param {State} state @param {number[]} seats */
export function namesAt(state, seats) {
  const youFirst = [...seats].sort((a, b) => Number(b === state.you.seat) - Number(a === state.you.seat));
  return AND.format(youFirst.map((seat) => nameAt(state, seat)));
}

/** "You take", "Kev takes". @param {State} state @param {number} seat @param {string} verb */
export const does = (state, seat, verb) => `${nameAt(state, seat)} ${verb}${seat === state.you.seat ? "" : "s"}`;

/** @param {State} state */
export const isWholeGame = ({ kind }) => kind === "solo" || kind === "friends";

/** @param {State} state */
export const gameLength = ({ rules }) => (rules.deals ? `of ${rules.deals}` : `to ${rules.target}`);

/** @param {Dealt} state */
export function dealWords(state) {
  const { number, direction, pass_count, pass_to } = state.deal;
  if (direction === "hold") return `Deal ${number}. No passing this deal.`;
  const receiver = pass_to === null ? "" : ` to ${nameAt(state, pass_to)}`;
  return `Deal ${number}. Pass ${counted(pass_count, "card")} ${direction}${receiver}.`;
}

/** @param {Dealt} state */
export function turnWords({ deal: { trick } }) {
  return trick.length ? "Your turn" : "Your lead";
}

/** The heading over the score sheet. @param {Dealt} state */
export function headline(state) {
  const { phase, winners, sheet, you, deal } = state;
  if (phase === "over" && isWholeGame(state)) {
    return winners.length > 1 ? `${namesAt(state, winners)} share the win` : `${does(state, winners[0], "win")}!`;
  }
  const { shooter, scores } = sheet[sheet.length - 1];
  if (shooter !== null) return `${nameAt(state, shooter)} shot the moon`;
  if (you.seat === null) return `Deal ${deal.number} is over`;
  return scores[you.seat] ? `You scored ${figure(scores[you.seat])}` : "A clean deal";
}

/** The line under it. @param {Dealt} state */
export function standing(state) {
  const { totals, rules, deal } = state;
  if (!isWholeGame(state)) return "";
  const lowest = Math.min(...totals);
  if (state.phase === "over") return `With ${counted(lowest, "point")} after ${counted(state.sheet.length, "deal")}`;
  const leaders = totals.flatMap((total, seat) => (total === lowest ? [seat] : []));
  const lead = leaders.length > 1 ? `${namesAt(state, leaders)} share the lead` : does(state, leaders[0], "lead");
  const wouldEnd = rules.deals ? deal.number >= rules.deals : Math.max(...totals) >= rules.target;
  return wouldEnd ? `${lead}, so play goes on` : `${lead} on ${figure(lowest)}`;
}
