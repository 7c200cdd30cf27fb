/** A review at a glance: the chart of expected points, the costliest decisions and the score sheet. */

import { href } from "../../shell/address.js";
import { lineChart } from "../../shell/chart.js";
import { figure } from "../../shell/format.js";
import { html, nothing } from "../../shell/html.js";
import { cardList } from "../../table/cards.js";
import { gradeChip, loss } from "../../widgets/coach/advice.js";
import { stepOf } from "../../widgets/coach/steps.js";

/** @import {GameLine as Game, WrittenDecision as Decision, WrittenReview as Review} from "../../link/wire.js" */
/** @import {Step} from "../../widgets/coach/steps.js" */

/** @param {Decision} decision */
const where = ({ trick }) => (trick ? `Trick ${trick}` : "The pass");

/**
 * @param {Review} review
 * @param {Step[]} steps
 * @param {number} at the step on show
 * @param {(step: number) => void} go
 */
export function expectedPoints({ decisions, score, costliest }, steps, at, go) {
  if (!decisions.length) return nothing;
  const points = decisions.map((each) => ({ step: stepOf(steps, each), value: each.expected, label: String(each.trick || "Pass") }));
  if (score !== null) points.push({ step: steps.length - 1, value: score, label: "End" });
  const chart = lineChart({
    label: `Expected points after each decision: ${points.map(({ label, value }) => `${label}: ${figure(value, 1)}`).join(", ")}`,
    series: [{ name: "Expected points", values: points.map((point) => point.value) }],
    xLabels: points.map((point) => point.label),
    xTitle: "Trick",
    marks: decisions.flatMap((each, index) => (each.is_mistake ? [{ index }] : [])),
    selected: Math.max(0, points.filter((point) => point.step <= at).length - 1),
    onSelect: (index) => go(points[index].step),
  });
  /** @param {Decision} decision */
  const costly = (decision) =>
    html`<li>
      <button aria-current=${stepOf(steps, decision) === at} @click=${() => go(stepOf(steps, decision))}>
        <span>${where(decision)}: ${cardList(decision.chosen)}</span>${gradeChip(decision)}<b>${decision.options.filter(({ cards }) => String(cards) === String(decision.chosen)).map(loss)}</b>
      </button>
    </li>`;
  return html`<section class="panel stack review-chart">
    <h2>Expected points <small class="muted">lower is better</small></h2>
    ${chart}
    ${costliest.length
      ? html`<h3>Costliest decisions</h3>
          <ol class="costliest">${costliest.map((index) => costly(decisions[index]))}</ol>
          <p class="muted review-key">
            ${costliest.some((index) => decisions[index].chances) ? "A percentage is the chance lost of winning the game, which comes first." : nothing}
            ${costliest.some((index) => !decisions[index].chances) ? "Points are against the rest of the table, so a moon missed or let through counts in full." : nothing}
          </p>`
      : nothing}
  </section>`;
}

/**
 * @param {Game} game
 * @param {{number: number, scores: number[] | null}[]} deals
 * @param {number} shown
 */
export function scoreSheet(game, deals, shown) {
  /** @param {{number: number, scores: number[] | null}} deal */
  const row = ({ number, scores }) =>
    html`<tr class=${number === shown ? "current" : ""}>
      <th scope="row"><a href=${href(`/review/${game.id}/${number}`)} aria-current=${number === shown}>Deal ${number}</a></th>
      ${game.names.map((_, seat) => html`<td>${scores ? figure(scores[seat]) : "–"}</td>`)}
    </tr>`;
  return html`<section class="panel stack review-sheet">
    <h2>The game</h2>
    <table class="sheet">
      <thead><tr><td></td>${game.names.map((name) => html`<th scope="col" title=${name}>${name}</th>`)}</tr></thead>
      <tbody>${deals.map(row)}</tbody>
      <tfoot><tr><th scope="row">Total</th>${game.totals.map((total) => html`<td>${figure(total)}</td>`)}</tr></tfoot>
    </table>
  </section>`;
}
