/** Rules in words. The server writes them; the browser only lays them out. */

import { api } from "../../app/api.js";
import { cardText } from "../../app/cards.js";
import { html, nothing, useStyles } from "../../app/html.js";

await useStyles(new URL("./rules.css", import.meta.url));

/**
 * @typedef {Record<string, any>} Rules the keys of a rules file, in full
 * @typedef {{topic: string, text: string, differs: boolean, key: string}} Line
 * @typedef {{cards: string[], name: string, points: number | null}} Scoring
 * @typedef {{name: string | null, rules: Rules, title: string, summary: string, lines: Line[],
 *   scoring: Scoring[], pack: string[], penalties: string[]}} Description
 * @typedef {{presets: Description[], topics: Record<string, string>, choices: Record<string, Record<string, string>>,
 *   limits: Record<string, [number, number]>, usually_removed: Record<number, string[]>,
 *   name_limit: number, file_limit: number}} Catalogue
 */

/** @type {Record<string, string>} */
const SUIT_OF = { "♣": "C", "♦": "D", "♥": "H", "♠": "S" };

/** @type {Catalogue | undefined} */
let catalogue;

/** @returns {Promise<Catalogue>} */
export const fetchCatalogue = async () => (catalogue ??= await api.get("/api/rules/presets"));

/**
 * @param {Rules | null | undefined} rules the default game if there are none
 * @returns {Promise<Description>} it fails with the cause if the rules contradict each other
 */
export const describe = (rules) => api.post("/api/rules/describe", rules ?? {});

/** A sentence with each card in it, like Q♠, in its suit's colour. @param {string} text */
export function withCards(text) {
  return text.split(/((?:10|[2-9JQKA])[♣♦♥♠])/).map((part, index) => {
    return index % 2 ? cardText(part.slice(0, -1).replace("10", "T") + SUIT_OF[part.slice(-1)]) : part;
  });
}

/** Every rule in force, with those that differ from the default game marked. @param {Description} description */
export function ruleList({ lines }) {
  return html`<dl class="rule-list">
    ${lines.map(
      ({ topic, text, differs }) =>
        html`<div>
          <dt><span>${withCards(topic)}</span>${differs ? html`<span class="chip gold">House rule</span>` : nothing}</dt>
          <dd>${withCards(text)}</dd>
        </div>`,
    )}
  </dl>`;
}
