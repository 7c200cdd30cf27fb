/** A month of daily deals. Each day so far opens its deal, or its result. */

import { href } from "../../shell/address.js";
import { html, nothing } from "../../shell/html.js";
import { icon } from "../../shell/icons.js";
import { dayName, figure, t } from "../../shell/words.js";

/** @import {DailyOverview, PlayedDay} from "../../link/wire.js" */

const A_MONDAY = "2024-01";

/** @param {string} month like "2026-12" @param {number} date from 1 @param {number} [later] months */
function dayOf(month, date, later = 0) {
  const when = new Date(`${month}-01`);
  when.setUTCMonth(when.getUTCMonth() + later, date);
  return when;
}

/** @param {Date} when */
const named = (when) => when.toISOString().slice(0, 10);

/**
 * @param {DailyOverview} overview
 * @param {{month: string, today: string, chosen: string}} at
 * @param {(month: string) => void} turnTo
 */
export function calendar({ days, started }, { month, today, chosen }, turnTo) {
  const played = new Map(days.map((each) => [each.day, each]));
  const dates = Array.from({ length: dayOf(month, 0, 1).getUTCDate() }, (_, i) => i + 1);
  const firstColumn = dayOf(month, 1).getUTCDay() || 7;
  const turn = (/** @type {number} */ by) => () => turnTo(named(dayOf(month, 1, by)).slice(0, 7));
  const only = { day: undefined, month: undefined, year: undefined };

  /** @param {number} date */
  function cell(date) {
    const day = named(dayOf(month, date));
    const place = date === 1 ? `grid-column:${firstColumn}` : "";
    if (day > today) return html`<span class="to-come" .style=${place}>${figure(date)}</span>`;
    const done = played.get(day);
    const state = done ? (done.is_late ? "late" : "played") : started.includes(day) ? "begun" : "waiting";
    const label = done?.edge == null ? t("daily-cell", { day, state }) : t("daily-cell-judged", { day, state, edge: done.edge });
    return html`<a class="${state} ${day === chosen ? "chosen" : ""}" .style=${place} href=${href(`/daily/${day}`)} aria-label=${label} aria-current=${day === today ? "date" : nothing}>
      ${figure(date)}<small>${done ? mark(done) : state === "begun" ? icon("play") : nothing}</small>
    </a>`;
  }

  return html`<section class="panel stack calendar">
    <div class="row spread">
      <button class="icon-button" aria-label=${t("daily-month-before")} @click=${turn(-1)}>${icon("back")}</button>
      <h2 aria-live="polite">${dayName(`${month}-01`, { ...only, month: "long", year: "numeric" })}</h2>
      <button class="icon-button" aria-label=${t("daily-month-after")} ?disabled=${month >= today.slice(0, 7)} @click=${turn(1)}>${icon("forward")}</button>
    </div>
    <div class="calendar-days">
      ${dates.slice(0, 7).map((date) => html`<b aria-hidden="true">${dayName(named(dayOf(A_MONDAY, date)), { ...only, weekday: "narrow" })}</b>`)}
      ${dates.map(cell)}
    </div>
    <p class="muted">${t("daily-calendar-note")}</p>
  </section>`;
}

/** @param {PlayedDay} done */
const mark = ({ edge }) => (edge === null ? icon("check") : t("daily-edge-figure", { edge }));
