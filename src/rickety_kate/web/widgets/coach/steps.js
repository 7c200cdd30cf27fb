/** A deal as a list of moments to step through. */

import { sortCards } from "../../table/cards.js";

/** @import {FaceUp, Kitty} from "../../link/wire.js" */

/**
 * @typedef {object} Step
 * @property {"pass" | "start" | "play" | "end"} kind
 * @property {number} played how many cards have been played, counting this step's own
 */

/** @param {FaceUp} deal */
export function stepsOf(deal) {
  /** @type {Step[]} */
  const steps = deal.direction === "hold" ? [] : [{ kind: "pass", played: 0 }];
  if (deal.direction === "hold" || deal.exchanged) steps.push({ kind: "start", played: 0 });
  deal.plays.forEach((_, i) => steps.push({ kind: "play", played: i + 1 }));
  return deal.scores ? steps.concat({ kind: "end", played: deal.plays.length }) : steps;
}

/**
 * The step that shows a decision being made.
 * @param {Step[]} steps
 * @param {{index: number | null}} decision
 */
export const stepOf = (steps, { index }) =>
  index === null ? 0 : steps.findIndex((step) => step.kind === "play" && step.played === index + 1);

/**
 * The table at one step.
 * @param {FaceUp} deal
 * @param {Step} step
 * @param {number} [viewer] a seat that is to be shown no kitty but its own
 */
export function positionAt(deal, { kind, played }, viewer) {
  const players = deal.dealt.length;
  const received = deal.dealt.map((_, seat) => deal.passed[deal.receivers.indexOf(seat)]);
  const gone = new Set(deal.plays.slice(0, played).map(([, card]) => card));
  const held = deal.dealt.map((dealt, seat) =>
    [...dealt.filter((card) => !deal.passed[seat].includes(card)), ...received[seat]].filter((card) => !gone.has(card)),
  );
  const taken = deal.tricks.slice(0, Math.floor(played / players));
  const points = deal.dealt.map((_, seat) => taken.reduce((sum, trick) => sum + (trick.winner === seat ? trick.points : 0), 0));
  const kitty = deal.kitty && kittyAt(deal.kitty, taken.length, kind === "end" ? undefined : viewer);
  if (kitty && kitty.taker !== null) points[kitty.taker] += kitty.points;
  const number = Math.ceil(played / players);
  const isPlay = kind === "play";
  return {
    hands: (kind === "pass" ? deal.dealt : kind === "end" ? deal.taken : held).map(sortCards),
    /** The cards that this step is about, seat by seat. */
    raised: kind === "pass" ? deal.passed : kind === "start" ? received : deal.dealt.map(() => []),
    points: (kind === "end" && deal.scores) || points,
    kitty,
    number,
    trick: isPlay ? deal.plays.slice((number - 1) * players, played) : [],
    play: isPlay ? deal.plays[played - 1] : undefined,
    won: isPlay && played % players === 0 ? taken.at(-1) : undefined,
  };
}

/** @param {Kitty} kitty @param {number} tricks how many have been taken @param {number} [viewer] @returns {Kitty} */
function kittyAt(kitty, tricks, viewer) {
  const taker = kitty.trick !== null && kitty.trick <= tricks ? kitty.taker : null;
  return viewer === undefined || viewer === taker ? { ...kitty, taker } : { ...kitty, taker, cards: [], points: 0 };
}

/**
 * Where "Try again from here" starts: before the seat's own choice, or after anyone else's card.
 * @param {FaceUp} deal
 * @param {Step} step
 * @param {number} seat
 * @returns {number | null} how many cards stay played, or null for before the pass
 */
export function retryPoint(deal, { kind, played }, seat) {
  if (kind === "pass" || kind === "end") return null;
  const isOwn = kind === "play" && deal.plays[played - 1][0] === seat;
  return Math.min(played - Number(isOwn), deal.dealt.flat().length - deal.dealt.length);
}
