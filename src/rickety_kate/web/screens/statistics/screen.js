/** The figures and charts over the games that count. */

import { call } from "../../link/link.js";
import { href } from "../../shell/address.js";
import { barChart, lineChart } from "../../shell/chart.js";
import { html, nothing, render } from "../../shell/html.js";
import { icon } from "../../shell/icons.js";
import { useStyles } from "../../shell/loading.js";
import { opponentsName, rulesName } from "../../shell/names.js";
import { page } from "../../shell/page.js";
import { reasonFor, toastError } from "../../shell/toast.js";
import { dayName, figure, ordinal, t } from "../../shell/words.js";
import { grade } from "../../widgets/coach/requests.js";
import { ratingPanel } from "./rating.js";
import { themesPanel } from "./themes.js";

/**
 * @import {ResultsAgainst, Statistics as Figures, TrendPoint} from "../../link/wire.js"
 * @typedef {TrendPoint[]} Trend
 */

useStyles(new URL("../../styles/pages.css", import.meta.url));
useStyles(new URL("./statistics.css", import.meta.url));

/** @type {import("../../shell/router.js").Screen} */
export default async function statistics(root, { signal }) {
  let which = { rules: /** @type {string | undefined} */ (undefined), aided: false };
  /** @type {Figures | null} */
  let figures = null;
  let problem = "";
  let isGrading = false;
  const rating = ratingPanel(draw, signal);

  async function load() {
    const asked = which;
    const fresh = await call("statistics", asked);
    if (asked === which) figures = fresh;
    draw();
  }

  /** Have the coach work through the deals that nobody has reviewed, newest first, while the page is open. */
  async function gradeTheRest() {
    if (isGrading) return;
    [isGrading, problem] = [true, ""];
    try {
      while (figures?.ungraded.length && !signal.aborted) {
        draw();
        const [{ game, deal }] = figures.ungraded;
        await grade({ game, number: deal, background: true }, signal);
        await load();
      }
    } catch (error) {
      problem = reasonFor(error);
    }
    isGrading = false;
    draw();
  }

  /** @param {Figures} all */
  function gradingNote({ graded, deals }) {
    if (problem) return html`<p class="notice bad">${problem} <button class="button small" @click=${gradeTheRest}>${t("statistics-go-on")}</button></p>`;
    if (graded === deals) return nothing;
    return html`<label class="muted">${t("statistics-graded", { graded, deals })} <progress max=${deals} value=${graded}></progress></label>`;
  }

  /** @param {Partial<typeof which>} change */
  function filter(change) {
    which = { ...which, ...change };
    load().then(gradeTheRest, toastError);
  }

  /** @param {Figures} all */
  function filters(all) {
    const aided = html`<label class="switch">
      <span>${t("statistics-with-aids")}</span>
      <input type="checkbox" role="switch" .checked=${which.aided} @change=${() => filter({ aided: !which.aided })} />
    </label>`;
    return html`<div class="row statistics-filters">${rulesFilter(all)} ${all.left_out.aided || which.aided ? aided : nothing}</div>`;
  }

  /** @param {Figures} all */
  function rulesFilter({ rule_sets }) {
    if (rule_sets.length < 2 && !which.rules) return nothing;
    /** @param {{target: HTMLSelectElement}} event */
    const choose = ({ target }) => filter({ rules: target.value || undefined });
    return html`<label class="field rules-filter">
      <span>${t("home-rules")}</span>
      <select @change=${choose}>
        <option value="">${t("statistics-all-rules")}</option>
        ${rule_sets.map((name) => html`<option value=${name} .selected=${name === which.rules}>${rulesName(name)}</option>`)}
      </select>
    </label>`;
  }

  function body() {
    if (!figures) return html`<p role="status"><span class="spinner"></span> ${t("statistics-adding")}</p>`;
    if (!figures.deals) {
      return html`${filters(figures)}
        <div class="panel empty">
          ${icon("chart")}
          <h2>${t("statistics-empty")}</h2>
          <p class="muted">${t("statistics-empty-detail")}</p>
          <a class="button primary" href=${href("/")}>${t("puzzles-play-a-game")}</a>
        </div>
        ${leftOut(figures)}`;
    }
    return html`${rating()} ${filters(figures)} ${headlines(figures)}
      <div class="grid trends">
        <section class="panel stack">
          <h2>${t("statistics-points")}</h2>
          ${trendChart(t("statistics-points"), { [t("shell-you")]: figures.points_trend, [t("statistics-others")]: figures.others_trend })}
        </section>
        <section class="panel stack">
          <h2>${t("statistics-lost-title")}</h2>
          ${figures.graded ? trendChart(t("statistics-lost-chart"), { [t("statistics-lost-line")]: figures.lost_trend }) : nothing} ${gradingNote(figures)}
        </section>
        ${themesPanel(figures)}
      </div>
      <h2>${t("statistics-wins-and-places")}</h2>
      <div class="grid">${figures.by_opponents.map(standing)}</div>
      ${leftOut(figures)}`;
  }

  function draw() {
    const actions = html`<a class="button small" href=${href("/history")}>${icon("history")}${t("home-history")}</a>`;
    if (!signal.aborted) render(page({ title: t("statistics-title"), actions, wide: true }, body()), root);
  }

  draw();
  await load();
  gradeTheRest();
}

/** @param {number} part @param {number} whole */
const percent = (part, whole) => Math.round((100 * part) / whole);

/** @param {number | null} mean */
const average = (mean) => (mean === null ? "–" : figure(mean, 1));

/** @param {Figures} all */
function headlines(all) {
  const tiles = [
    [t("statistics-won"), all.wins, all.games ? t("statistics-won-detail", { games: all.games, percent: percent(all.wins, all.games) }) : t("statistics-won-none")],
    [t("statistics-points"), average(all.points_per_deal), t("statistics-points-detail", { points: average(all.others_per_deal) })],
    [t("statistics-lost"), average(all.lost_per_deal), t("statistics-lost-detail")],
    [t("statistics-queens"), all.queens, t("statistics-queens-detail", { deals: all.deals, percent: percent(all.queens, all.deals) })],
    [t("statistics-moons"), all.moons_shot, t("statistics-moons-detail")],
    [t("statistics-stopped"), all.moons_stopped, t("statistics-stopped-detail")],
  ];
  return html`<dl class="headlines">
    ${tiles.map(([name, value, detail]) => html`<div class="panel"><dt>${name}</dt><dd class="figure">${value}</dd><dd class="muted">${detail}</dd></div>`)}
  </dl>`;
}

/**
 * @param {string} title
 * @param {Record<string, Trend>} lines which cover the same deals
 */
function trendChart(title, lines) {
  const [first] = Object.values(lines);
  let deals = 0;
  const xLabels = first.map((run) => (deals += run.deals));
  const [from, to] = [first[0], first[first.length - 1]].map((run) => dayName(run.time));
  return lineChart({
    label: t("statistics-trend", { title, points: first.map((run) => figure(run.mean, 1)) }),
    series: Object.entries(lines).map(([name, trend]) => ({ name, values: trend.map((run) => run.mean) })),
    xLabels,
    xTitle: t(from === to ? "statistics-trend-day" : "statistics-trend-days", { from, to }),
  });
}

/** @param {ResultsAgainst} against */
function standing({ opponents, games, wins, places, deals, points_per_deal }) {
  const name = opponentsName(opponents);
  const bars = places.map((value, i) => ({ name: ordinal(i + 1), value }));
  return html`<section class="panel stack standing">
    <div class="row spread">
      <h3>${name}</h3>
      <span class="chip ${wins ? "gold" : ""}">${games ? t("statistics-won-of", { wins, games }) : t("statistics-none-finished")}</span>
    </div>
    ${games ? barChart({ label: t("statistics-places", { level: opponents }), bars }) : nothing}
    <p class="muted">${t("statistics-average", { points: average(points_per_deal), deals })}</p>
  </section>`;
}

/** @param {Figures} all */
function leftOut({ left_out }) {
  const reasons = Object.entries(left_out).map(([reason, games]) => t("statistics-left-out-reason", { reason, games }));
  return reasons.length ? html`<p class="muted">${t("statistics-left-out", { reasons })}</p>` : nothing;
}
