/** The rules of a table that has not started, or that a guest has not yet joined. The host may change them. */

import { html, nothing } from "../../shell/html.js";
import { icon } from "../../shell/icons.js";
import { toastError } from "../../shell/toast.js";
import { prose, say, t } from "../../shell/words.js";
import { describe, fetchCatalogue, ruleList } from "../../widgets/rules/descriptions.js";
import { endField } from "../../widgets/rules/form.js";
import { showRules } from "../../widgets/rules/in-force.js";
import { pickRules } from "../../widgets/rules/picker.js";
import { nameOf, sameRules, savedRules } from "../../widgets/rules/saved.js";
import { whoWatches } from "./seat-count.js";

/** @import {Catalogue, Description} from "../../widgets/rules/descriptions.js" */
/** @import {Party} from "./party.js" */

const ALWAYS_SHOWN = ["pass_cycle", "values", "target"];

export class TableRules {
  /** @type {[Description, Catalogue] | null} */
  #words = null;
  #asked = "";
  /** Rules on their way to the table, so that a change made meanwhile builds on them. @type {{rules?: Record<string, unknown>}} */
  #sent = {};
  #party;

  /** @param {Party} party */
  constructor(party) {
    this.#party = party;
  }

  /** Put the table's rules in words, unless that is done or under way. */
  async load() {
    const { rules } = this.#party.state;
    const asked = JSON.stringify(rules);
    if (asked === this.#asked) return;
    this.#asked = asked;
    const words = await Promise.all([describe(rules), fetchCatalogue()]).catch(() => null);
    if (asked !== this.#asked) return;
    this.#words = words;
    if (words) this.#party.redraw();
    else this.#asked = "";
  }

  view() {
    this.load();
    const party = this.#party;
    if (!this.#words) return html`<h2>${t("lobby-rules")}</h2>`;
    const [description, { limits }] = this.#words;
    const { rules, you } = party.state;
    const sent = this.#sent;
    /** @param {Record<string, unknown>} changed */
    async function configure(changed) {
      const unseat = await whoWatches(party, Number(changed.players));
      if (!unseat) return false;
      sent.rules = changed;
      const isDone = await party.act({ type: "configure", rules: changed, unseat });
      if (sent.rules === changed) delete sent.rules;
      return isDone;
    }
    async function change() {
      const choice = await pickRules({ rules }).catch(toastError);
      const isUsed = choice && (await configure(choice.rules));
      // House rules stay with the party, for whoever hosts next.
      if (isUsed && savedRules().some(({ name }) => name === choice.name)) party.act({ type: "save_rules", name: choice.name, rules: choice.rules });
    }
    const saved = party.details?.saved_rules ?? [];
    /** @param {(typeof saved)[number]} each */
    const savedButton = ({ name, rules: its }) =>
      html`<span class="party-saved">
        <button class="button small" aria-label=${t("lobby-use-rules", { name })} @click=${() => configure(its)}>${sameRules(its, rules) ? icon("check") : nothing}${name}</button>
        <button class="icon-button" aria-label=${t("lobby-delete-rules", { name })} @click=${() => party.act({ type: "save_rules", name, rules: null })}>${icon("close")}</button>
      </span>`;
    const lines = description.lines.filter(({ key, differs }) => differs || ALWAYS_SHOWN.includes(key));
    const title = saved.find((each) => sameRules(each.rules, rules))?.name ?? nameOf(description);
    return html`<h2>${say("lobby-rules-named", { rules: html`<span class="rules-name">${title}</span>` })}</h2>
      ${you.host
        ? html`<p class="muted">${prose(description.said)}</p>
            ${endField(rules, limits, (fields) => configure({ ...(sent.rules ?? rules), ...fields }))}`
        : ruleList({ ...description, lines })}
      <div class="row">
        ${you.host ? html`<button class="button small" @click=${change}>${icon("edit")}${t("lobby-change-rules")}</button>` : nothing}
        <button class="button small" @click=${() => showRules(party.table)}>${icon("rules")}${t("lobby-all-rules")}</button>
      </div>
      ${you.host && saved.length ? html`<div class="party-chips"><span class="muted">${t("lobby-saved-here")}</span>${saved.map(savedButton)}</div>` : nothing}`;
  }
}
