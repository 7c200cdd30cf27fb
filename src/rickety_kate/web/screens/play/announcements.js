/** The table's sentences, for the screen and for screen readers. */

import { counted, figure } from "../../shell/format.js";
import { cardName } from "../../table/cards.js";
import { bySide, hasPartners, howWon, sideOf } from "../../table/sheet.js";

/** @import {TableState} from "../../link/wire.js" */
/** @import {Dealt} from "../../shell/session.js" */

const AND = new Intl.ListFormat("en-AU");

/** @param {readonly string[]} cards */
export const theCards = (cards) => AND.format(cards.map((card) => `the ${cardName(card).toLowerCase()}`));

/** Where people share a device, several may be reading, so nobody is "you". @param {TableState} state */
export const reader = ({ kind, you }) => (kind === "pass-and-play" ? null : you.seat);

/** @param {TableState} state @param {number} seat */
export const nameAt = (state, seat) => (seat === reader(state) ? "You" : state.seats[seat].name);

/** @param {TableState} state @param {number[]} seats */
export function namesAt(state, seats) {
  const youFirst = [...seats].sort((a, b) => Number(b === reader(state)) - Number(a === reader(state)));
  return AND.format(youFirst.map((seat) => nameAt(state, seat)));
}

/** "You take", "Kev takes". @param {TableState} state @param {number} seat @param {string} verb */
export const does = (state, seat, verb) => `${nameAt(state, seat)} ${verb}${seat === reader(state) ? "" : "s"}`;

/** @param {TableState} state */
export const isWholeGame = ({ kind }) => ["solo", "friends", "pass-and-play"].includes(kind);

/** @param {TableState} state */
export const gameLength = ({ rules }) => (rules.deals ? `of ${rules.deals}` : `game to ${rules.target}`);

/** @param {Dealt} state */
export function dealWords(state) {
  const { number, direction, pass_count, pass_to, kitty } = state.deal;
  const deal = `Deal ${number}${kitty ? `, with a kitty of ${kitty.size}` : ""}.`;
  if (direction === "hold") return `${deal} No passing this deal.`;
  const receiver = pass_to === null ? "" : ` to ${nameAt(state, pass_to)}`;
  return `${deal} Pass ${counted(pass_count, "card")} ${direction}${receiver}.`;
}

/** @param {Dealt} state */
export function turnWords({ deal: { trick } }) {
  return trick.length ? "Your turn" : "Your lead";
}

/**
 * "You and Kev lead", or "Wal and Dot share the lead" when they are not one side.
 * @param {TableState} state @param {number[]} seats @param {"win" | "lead"} verb
 */
function ahead(state, seats, verb) {
  if (seats.length === 1) return does(state, seats[0], verb);
  const sides = state.standings.sides.filter((side) => seats.includes(side[0]));
  if (sides.length === 1) return `${namesAt(state, seats)} ${verb}`;
  return `${hasPartners(state.standings) ? `${sides.length} sides` : namesAt(state, seats)} share the ${verb}`;
}

/** The heading over the score sheet. @param {Dealt} state */
export function headline(state) {
  const { phase, winners, sheet, deal, standings } = state;
  const you = reader(state);
  if (phase === "over" && isWholeGame(state)) {
    return ahead(state, winners, "win") + (winners.length === standings.sides[0].length ? "!" : "");
  }
  const { shooter, scores } = sheet[sheet.length - 1];
  if (shooter !== null) return `${nameAt(state, shooter)} shot the moon`;
  if (you === null) return `Deal ${deal.number} is over`;
  const score = bySide(standings, scores)[sideOf(standings, you)];
  return score ? `${hasPartners(standings) ? "Your side" : "You"} scored ${figure(score)}` : "A clean deal";
}

/** The line under it. @param {Dealt} state */
export function standing(state) {
  const { totals, leaders } = state.standings;
  if (!isWholeGame(state)) return "";
  const best = totals[sideOf(state.standings, leaders[0])];
  if (state.phase === "over") return howWon(state);
  return `${ahead(state, leaders, "lead")}${state.playing_on ? ", so play goes on" : ` on ${figure(best)}`}`;
}

/** What made a total more than a sum in the last deal, short of a win. @param {Dealt} state */
export function twistWords(state) {
  const { sheet, standings, rules } = state;
  const fates = { rebate: `a rebate of ${rules.rebate}`, halves: `exactly ${rules.target}, so halved`, zeroes: `exactly ${rules.target}, so back to 0` };
  return standings.sides.flatMap((side) =>
    (sheet.at(-1)?.twists?.[side[0]] ?? []).flatMap((twist) => (twist === "wins" ? [] : [`${namesAt(state, side)}: ${fates[twist]}.`])),
  );
}

/** Whether someone who is looking at this screen has won. @param {TableState} state */
export const isVictory = ({ kind, winners, seats, you }) =>
  winners.some((seat) => (kind === "pass-and-play" ? !seats[seat].bot : seat === you.seat));
