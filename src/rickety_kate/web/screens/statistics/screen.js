/** The figures and charts over the games that count. */

import { call } from "../../link/link.js";
import { href } from "../../shell/address.js";
import { barChart, lineChart } from "../../shell/chart.js";
import { counted, dayName, figure, opponentsName, ordinal, rulesName } from "../../shell/format.js";
import { html, nothing, render } from "../../shell/html.js";
import { icon } from "../../shell/icons.js";
import { useStyles } from "../../shell/loading.js";
import { page } from "../../shell/page.js";
import { reasonFor, toastError } from "../../shell/toast.js";
import { grade } from "../../widgets/coach/requests.js";
import { strengthPanel, themesPanel } from "./strength.js";

/**
 * @import {ResultsAgainst, Statistics as Figures, TrendPoint} from "../../link/wire.js"
 * @typedef {TrendPoint[]} Trend
 */

useStyles(new URL("../../styles/pages.css", import.meta.url));

/** @type {Record<string, string>} */
const LEFT_OUT = {
  practice: "guided, daily or practice",
  aided: "played with aids",
  covered: "partly played by a bot",
  repeated: "dealt the same cards again",
  uploaded: "uploaded",
};

/** @type {import("../../shell/router.js").Screen} */
export default async function statistics(root, { signal }) {
  let which = { rules: /** @type {string | undefined} */ (undefined), aided: false };
  /** @type {Figures | null} */
  let figures = null;
  let problem = "";
  let isGrading = false;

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
    if (problem) return html`<p class="notice bad">${problem} <button class="button small" @click=${gradeTheRest}>Go on grading</button></p>`;
    if (graded === deals) return nothing;
    return html`<label class="muted">The coach has graded ${graded} of ${counted(deals, "deal")}… <progress max=${deals} value=${graded}></progress></label>`;
  }

  /** @param {Partial<typeof which>} change */
  function filter(change) {
    which = { ...which, ...change };
    load().then(gradeTheRest, toastError);
  }

  /** @param {Figures} all */
  function filters(all) {
    const aided = html`<label class="switch">
      <span>Include games with aids</span>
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
      <span>Rules</span>
      <select @change=${choose}>
        <option value="">All rules</option>
        ${rule_sets.map((name) => html`<option value=${name} .selected=${name === which.rules}>${rulesName(name)}</option>`)}
      </select>
    </label>`;
  }

  function body() {
    if (!figures) return html`<p role="status"><span class="spinner"></span> Adding up your games…</p>`;
    if (!figures.deals) {
      return html`${filters(figures)}
        <div class="panel empty">
          ${icon("chart")}
          <h2>Nothing to count yet</h2>
          <p class="muted">Finish a deal without aids, against bots or friends, and your figures start here.</p>
          <a class="button primary" href=${href("/")}>Play a game</a>
        </div>
        ${leftOut(figures)}`;
    }
    return html`${filters(figures)} ${headlines(figures)}
      <div class="grid trends">${strengthPanel(figures)} ${themesPanel(figures)}</div>
      <div class="grid trends">
        <section class="panel stack">
          <h2>Points per deal</h2>
          ${trendChart("Points per deal", { You: figures.points_trend, "The others": figures.others_trend })}
        </section>
        <section class="panel stack">
          <h2>Points lost to mistakes</h2>
          ${figures.graded ? trendChart("Points lost to mistakes in a deal", { Lost: figures.lost_trend }) : nothing} ${gradingNote(figures)}
        </section>
      </div>
      <h2>Wins and places</h2>
      <div class="grid">${figures.by_opponents.map(standing)}</div>
      ${leftOut(figures)}`;
  }

  function draw() {
    const actions = html`<a class="button small" href=${href("/history")}>${icon("history")}History</a>`;
    if (!signal.aborted) render(page({ title: "Statistics", actions, wide: true }, body()), root);
  }

  draw();
  await load();
  gradeTheRest();
}

/** @param {number} part @param {number} whole */
const percent = (part, whole) => `${Math.round((100 * part) / whole)}%`;

/** @param {number | null} mean */
const average = (mean) => (mean === null ? "–" : figure(mean, 1));

/** @param {Figures} all */
function headlines(all) {
  const tiles = [
    ["Games won", all.wins, all.games ? `of ${all.games} (${percent(all.wins, all.games)})` : "none finished yet"],
    ["Points per deal", average(all.points_per_deal), `the others: ${average(all.others_per_deal)}`],
    ["Lost to mistakes", average(all.lost_per_deal), "points per deal"],
    ["Queens taken", all.queens, `in ${counted(all.deals, "deal")} (${percent(all.queens, all.deals)}), not counting your moons`],
    ["Moons shot", all.moons_shot, "every penalty taken"],
    ["Moons stopped", all.moons_stopped, "runs that you ended"],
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
    label: `${title}, oldest first: ${first.map((run) => figure(run.mean, 1)).join(", ")}`,
    series: Object.entries(lines).map(([name, trend]) => ({ name, values: trend.map((run) => run.mean) })),
    xLabels,
    xTitle: `Deals, ${from === to ? from : `${from} to ${to}`}`,
  });
}

/** @param {ResultsAgainst} against */
function standing({ opponents, games, wins, places, deals, points_per_deal }) {
  const name = opponentsName(opponents);
  const bars = places.map((value, i) => ({ name: ordinal(i + 1), value }));
  return html`<section class="panel stack standing">
    <div class="row spread">
      <h3>${name}</h3>
      <span class="chip ${wins ? "gold" : ""}">${games ? `Won ${wins} of ${games}` : "None finished"}</span>
    </div>
    ${games ? barChart({ label: `Places against ${name.toLowerCase()}`, bars }) : nothing}
    <p class="muted">${average(points_per_deal)} points per deal over ${counted(deals, "deal")}</p>
  </section>`;
}

/** @param {Figures} all */
function leftOut({ left_out }) {
  const reasons = Object.entries(left_out).map(([reason, count]) => `${count} ${LEFT_OUT[reason]}`);
  return reasons.length ? html`<p class="muted">Games not counted: ${reasons.join("; ")}.</p>` : nothing;
}
