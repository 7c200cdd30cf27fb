/** What the routes in `server/learning/` send. Types only. */

/**
 * @typedef {{number: number, title: string, text: string}} Tip
 * @typedef {{cards: string[], points: number, cost: number, close: boolean}} Choice
 * @typedef {{kind: string, best: string[], options: Choice[], reason: string, tip: Tip | null}} Hint
 * @typedef {{better: string[], message: string, tip: Tip | null}} Blunder
 */

/**
 * @typedef {object} Decision
 * @property {number | null} index how many cards had been played; null for the pass
 * @property {number} trick
 * @property {string[]} chosen
 * @property {string[]} best
 * @property {Choice[]} options
 * @property {number} expected
 * @property {number} cost
 * @property {"best" | "good" | "inaccuracy" | "mistake" | "blunder"} grade
 * @property {boolean} is_mistake
 * @property {string} reason
 * @property {Tip | null} tip
 */

/** @typedef {{decisions: Decision[], score: number | null, points_lost: number, summary: string, costliest: number[]}} Review */

/**
 * @typedef {object} Game
 * @property {string} id
 * @property {"solo" | "friends" | "guided" | "daily" | "retry" | "uploaded" | "expert"} kind
 * @property {number} started
 * @property {string | null} day
 * @property {number} seat
 * @property {string[]} names
 * @property {(string | null)[]} bots
 * @property {boolean} aided
 * @property {string} rules
 * @property {string} opponents
 * @property {number[]} totals
 * @property {number | null} place null until the game is over
 * @property {number[]} scores the seat's own, deal by deal
 * @property {boolean} in_play its table is waiting
 * @property {"practice" | "uploaded" | "aided" | "covered" | "repeated" | null} [left_out]
 */

/**
 * @typedef {object} Board what every seat can see
 * @property {number} number
 * @property {import("../../link/protocol.js").Direction} direction
 * @property {number[]} receivers who gets each seat's pass
 * @property {import("../../link/protocol.js").Play[]} plays
 * @property {{winner: number, points: number}[]} tricks
 */

/** @typedef {Board & {dealt: string[][], passed: string[][], exchanged: boolean, taken: string[][], scores: number[] | null, shooter: number | null}} FaceUp */

export {};
