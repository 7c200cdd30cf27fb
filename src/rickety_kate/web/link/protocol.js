/** The shapes that the server sends; `tables/projection.py` builds them. Types only. */

/**
 * @typedef {[seat: number, card: string]} Play
 * @typedef {"left" | "right" | "across" | "hold"} Direction
 * @typedef {{plays: Play[], winner: number, points: number}} Trick
 * @typedef {{direction: Direction, scores: number[], totals: number[], shooter: number | null}} SheetRow
 * @typedef {{id: number, name: string, seat: number | null, connected: boolean, asks: number | null}} Member
 */

/**
 * @typedef {object} Seat
 * @property {string} name
 * @property {string | null} bot the bot's level, or null for a person
 * @property {number | null} member
 * @property {boolean} connected
 * @property {string | null} stand_in the level of the bot that is playing for them
 * @property {boolean} waiting whether the table is waiting for this seat
 * @property {number | null} seconds_left until a bot steps in
 * @property {boolean} warming
 * @property {number} wins
 */

/**
 * @typedef {object} Deal
 * @property {number} number from 1
 * @property {Direction} direction
 * @property {number} dealer
 * @property {number} pass_count
 * @property {number | null} pass_to
 * @property {number | null} pass_from
 * @property {number | null} turn
 * @property {string[]} hand
 * @property {string[]} legal
 * @property {Record<string, string>} why_not
 * @property {string[]} passed
 * @property {string[]} received
 * @property {boolean[]} has_passed
 * @property {number[]} hand_sizes
 * @property {Play[]} trick
 * @property {Trick | null} last_trick
 * @property {number[]} tricks_won
 * @property {number[]} points
 * @property {string[][]} taken each seat's scoring cards
 * @property {boolean} hearts_broken
 * @property {number | null} shooter
 * @property {{add: number[], subtract: number[]} | null} moon_totals the totals after each of the shooter's choices
 * @property {"settled" | "yours" | null} finish
 * @property {{gone: string[], out: string[], voids: string[][], known: string[][]} | null} tracker
 */

/**
 * @typedef {object} Friends
 * @property {string} code
 * @property {number} host
 * @property {Member[]} members
 * @property {boolean} paused
 * @property {boolean} wait
 * @property {number | null} clock
 * @property {boolean} aids
 * @property {number} grace
 */

/**
 * @typedef {object} State
 * @property {string} id
 * @property {number} version
 * @property {string} at the position that a move answers
 * @property {"solo" | "friends" | "guided" | "daily" | "retry" | "lesson"} kind
 * @property {Record<string, any>} meta
 * @property {Record<string, any>} rules
 * @property {"lobby" | "passing" | "playing" | "moon" | "scores" | "over"} phase
 * @property {{member: number | null, seat: number | null, host: boolean, aided: boolean}} you
 * @property {Seat[]} seats
 * @property {number[]} totals
 * @property {SheetRow[]} sheet
 * @property {number[]} winners
 * @property {string | null} rematch
 * @property {{hint: boolean, warning: boolean, tracker: boolean, undo: boolean}} aids
 * @property {Deal | null} deal
 * @property {Friends | null} friends
 */

/**
 * @typedef {State & {deal: Deal}} Dealt a state once the game has started
 * @typedef {{type: string} & Record<string, any>} TableEvent
 * @typedef {{type: string} & Record<string, any>} Message
 */

export {};
