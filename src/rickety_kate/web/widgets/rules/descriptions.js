/** Rules in words. Python chooses them; the browser only lays them out. */

import { call } from "../../link/link.js";
import { html, nothing } from "../../shell/html.js";
import { useStyles } from "../../shell/loading.js";
import { prose, t } from "../../shell/words.js";

useStyles(new URL("./rules.css", import.meta.url));

/**
 * @typedef {Record<string, any>} Rules the keys of a rules file, in full
 * @typedef {import("../../link/wire.js").RulesDescription} Description
 * @typedef {import("../../link/wire.js").RulesCatalogue} Catalogue
 */

/** @type {Catalogue | undefined} */
let catalogue;

/** @returns {Promise<Catalogue>} */
export const fetchCatalogue = async () => (catalogue ??= await call("rules_catalogue"));

/**
 * @param {Rules | null | undefined} rules the default game if there are none
 * @returns {Promise<Description>} it fails with the cause if the rules contradict each other
 */
export const describe = (rules) => call("describe_rules", { rules: rules ?? {} });

/** Every rule in force, with those that differ from the default game marked. @param {Description} description */
export function ruleList({ lines }) {
  return html`<dl class="rule-list">
    ${lines.map(
      ({ topic, said, differs }) =>
        html`<div>
          <dt><span>${prose(topic)}</span>${differs ? html`<span class="chip gold">${t("house-differs")}</span>` : nothing}</dt>
          <dd>${prose(said)}</dd>
        </div>`,
    )}
  </dl>`;
}
