/** A review at a glance: the chart of expected points, the costliest decisions and the score sheet. */

import { href } from "../../shell/address.js";
import { lineChart } from "../../shell/chart.js";
import { html, nothing } from "../../shell/html.js";
import { say, t } from "../../shell/words.js";
import { sheetTable } from "../../table/sheet.js";
import { gradeChip, loss } from "../../widgets/coach/advice.js";
import { stepOf } from "../../widgets/coach/steps.js";

/** @import {ReviewPage, WrittenDecision as Decision, WrittenReview as Review} from "../../link/wire.js" */
/** @import {Step} from "../../widgets/coach/steps.js" */

/**
 * @param {Review} review
 * @param {Step[]} steps
 * @param {number} at the step on show
 * @param {(step: number) => void} go
 */
export function expectedPoints({ decisions, score, costliest }, steps, at, go) {
  if (!decisions.length) return nothing;
  const points = decisions.map((each) => ({ step: stepOf(steps, each), value: each.expected, label: String(each.trick || t("review-chart-pass")) }));
  if (score !== null) points.push({ step: steps.length - 1, value: score, label: t("review-chart-end") });
  const chart = lineChart({
    label: t("review-chart", { points: points.map(({ label, value }) => t("review-chart-point", { label, value })) }),
    series: [{ name: t("review-expected"), values: points.map((point) => point.value) }],
    xLabels: points.map((point) => point.label),
    xTitle: t("review-chart-trick"),
    marks: decisions.flatMap((each, index) => (each.is_mistake ? [{ index }] : [])),
    selected: Math.max(0, points.filter((point) => point.step <= at).length - 1),
    onSelect: (index) => go(points[index].step),
  });
  return html`<section class="panel stack review-chart">
    <h2>${t("review-expected")} <small class="muted">${t("review-lower-is-better")}</small></h2>
    ${chart}
    ${costliest.length
      ? html`<p class="muted review-key">
          ${costliest.some((index) => decisions[index].chances) ? t("review-percentages") : nothing}
          ${costliest.some((index) => !decisions[index].chances) ? t("review-points") : nothing}
        </p>`
      : nothing}
  </section>`;
}

/**
 * @param {Review} review
 * @param {Step[]} steps
 * @param {number} at the step on show
 * @param {(step: number) => void} go
 */
export function mistakes({ decisions, costliest }, steps, at, go) {
  if (!costliest.length) return nothing;
  /** @param {Decision} decision */
  const costly = (decision) =>
    html`<li>
      <button aria-current=${stepOf(steps, decision) === at} @click=${() => go(stepOf(steps, decision))}>
        <span>${say("review-costly", { trick: decision.trick ?? 0, cards: decision.chosen })}</span>${gradeChip(decision)}<b>${decision.options.filter(({ cards }) => String(cards) === String(decision.chosen)).map(loss)}</b>
      </button>
    </li>`;
  return html`<section class="review-mistakes" aria-label=${t("review-costliest")}>
    <h2>${t("review-costliest")}</h2>
    <ol class="costliest">${costliest.map((index) => costly(decisions[index]))}</ol>
  </section>`;
}

/** @param {ReviewPage} page */
export function scoreSheet({ game, deal, deals, sheet, standings, totals_at_start }) {
  const seats = game.names.map((name, seat) => ({ name, bot: game.bots[seat] }));
  const links = { to: (/** @type {number} */ number) => href(`/review/${game.id}/${number}`), current: deal.number };
  return html`<section class="panel stack">
    <h2>${t("review-game")}</h2>
    ${sheetTable({ seats, sheet, standings, first: deals[0], start: totals_at_start, links })}
  </section>`;
}
