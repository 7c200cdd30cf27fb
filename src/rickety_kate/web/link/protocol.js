/** Older names for the generated types. Types only. */

/**
 * @typedef {import("./wire.js").Play} Play
 * @typedef {import("./wire.js").Direction} Direction
 * @typedef {import("./wire.js").TableState} State
 * @typedef {any} Message
 */

export {};
