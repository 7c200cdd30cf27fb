/** Where the shooter chooses how a moon is scored. */

import { html } from "../../shell/html.js";
import { icon } from "../../shell/icons.js";
import { figure, t } from "../../shell/words.js";
import { bySide, hasPartners } from "../../table/sheet.js";
import { namesAt } from "./announcements.js";

/** @param {import("./stage.js").Play} play @param {import("../../shell/session.js").Dealt} view */
export function moonChoice({ moves }, view) {
  const { standings } = view;
  /** @param {"add" | "subtract"} choice */
  const option = (choice) => {
    const totals = bySide(standings, view.deal.moon_totals?.[choice] ?? view.totals);
    const outcome = totals.map((total, at) => html`<span>${namesAt(view, standings.sides[at])} <b>${figure(total)}</b></span> `);
    return html`<button class="tile" @click=${() => moves.ask({ type: "moon", choice })}>
      <strong>${t(`play-moon-${choice}`, { hasPartners: hasPartners(standings) })}</strong>
      <span class="moon-totals">${outcome}</span>
    </button>`;
  };
  // The focus goes to the question, so that a spare press of Enter does not answer it.
  return html`<div class="stage-cover">
    <section class="moon-choice stack" aria-labelledby="moon-question">
      <h2 id="moon-question" tabindex="-1" data-focus>${icon("moon")} ${t("play-moon-question")}</h2>
      ${option("add")}${option("subtract")}
    </section>
  </div>`;
}
