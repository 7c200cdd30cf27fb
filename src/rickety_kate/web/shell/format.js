/** Figures, dates and names, as every screen writes them. */

import { capitalise } from "./controls.js";

/** With a true minus sign. @param {number} value */
export const figure = (value, places = 0) => value.toFixed(places).replace(/^-(?=[0.]*$)/, "").replace("-", "−");

/** @param {number} value */
export const signed = (value) => (value > 0 ? `+${value}` : figure(value));

/** @param {number} count @param {string} noun */
export const counted = (count, noun) => `${figure(count)} ${noun}${Math.abs(count) === 1 ? "" : "s"}`;

const ORDINALS = new Intl.PluralRules("en-AU", { type: "ordinal" });
/** @type {Record<string, string>} */
const ENDINGS = { one: "st", two: "nd", few: "rd", other: "th" };

/** @param {number} place */
export const ordinal = (place) => `${place}${ENDINGS[ORDINALS.select(place)]}`;

/** @param {string} name a preset's, or "house" */
export const rulesName = (name) => (name === "house" ? "House rules" : name.split("-").map(capitalise).join(" "));

/** @param {string} opponents a level, "mixed" or "friends" */
export const opponentsName = (opponents) => (opponents === "friends" ? "Friends" : `${capitalise(opponents)} bots`);

/** The player's own date, as the daily deal names it. */
export function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/**
 * @param {number | string} when seconds since the epoch, or a day like "2026-12-25"
 * @param {Intl.DateTimeFormatOptions} [more]
 */
export function dayName(when, more = {}) {
  const date = new Date(typeof when === "string" ? `${when}T12:00` : when * 1000);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return date.toLocaleDateString("en-AU", { day: "numeric", month: "short", year, ...more });
}
