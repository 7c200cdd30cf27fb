/** The player's rating, and its course among the levels. */

import { lineChart } from "../../shell/chart.js";
import { html, nothing } from "../../shell/html.js";
import { levelName } from "../../shell/names.js";
import { reasonFor } from "../../shell/toast.js";
import { say, t } from "../../shell/words.js";
import { watchRating } from "../../widgets/rating.js";

/** @import {RatingPage} from "../../link/wire.js" */

/**
 * @param {() => void} redraw
 * @param {AbortSignal} signal
 * @returns {() => unknown} what to draw now
 */
export function ratingPanel(redraw, signal) {
  /** @type {RatingPage | undefined} */
  let shown;
  let problem = "";

  function follow() {
    problem = "";
    watchRating((rating) => ((shown = rating), redraw()), signal).catch((error) => ((problem = reasonFor(error)), redraw()));
  }

  function note() {
    if (problem) return html`<p class="notice bad">${problem} <button class="button small" @click=${follow}>${t("shell-try-again")}</button></p>`;
    if (!shown) return html`<p><span class="spinner"></span></p>`;
    const rated = shown.trend.at(-1)?.deals ?? 0;
    const deals = rated + shown.unrated;
    if (shown.unrated) return html`<label class="muted">${t("rating-catching-up", { rated, deals })} <progress max=${deals} value=${rated}></progress></label>`;
    return html`<p class="muted">${rated ? t("rating-source", { deals }) : t("rating-later")}</p>`;
  }

  follow();
  return () => html`<section class="panel stack rating-panel"><h2>${t("rating-title")}</h2>${shown ? course(shown) : nothing}${note()}</section>`;
}

/** @param {RatingPage} page */
function course({ trend, levels }) {
  const now = trend.at(-1);
  if (!now) return nothing;
  return html`<p class="figure">${say("rating-figure", { rating: now.rating, margin: now.margin })}</p>
    ${lineChart({
      label: t("statistics-trend", { title: t("rating-title"), points: trend.map(({ rating }) => t("rating-number", { rating })) }),
      series: [{ name: t("rating-title"), values: trend.map(({ rating }) => rating) }],
      margins: trend.map(({ margin }) => margin),
      levels: Object.entries(levels).map(([level, value]) => ({ value, label: levelName(level) })),
      xLabels: trend.map(({ deals }) => deals),
      xTitle: t("rating-deals"),
    })}`;
}
