/** Rules in words. The server writes them; the browser only lays them out. */

import { api } from "../../link/api.js";
import { html, nothing } from "../../shell/html.js";
import { useStyles } from "../../shell/loading.js";
import { withCards } from "../../shell/prose.js";

useStyles(new URL("./rules.css", import.meta.url));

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

/** @type {Catalogue | undefined} */
let catalogue;

/** @returns {Promise<Catalogue>} */
export const fetchCatalogue = async () => (catalogue ??= await api.get("/api/rules/presets"));

/**
 * @param {Rules | null | undefined} rules the default game if there are none
 * @returns {Promise<Description>} it fails with the cause if the rules contradict each other
 */
export const describe = (rules) => api.post("/api/rules/describe", rules ?? {});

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
