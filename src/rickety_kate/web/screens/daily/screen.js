/** Today's deal, the same for everyone, and how the last few went. */

import { call } from "../../link/link.js";
import { href } from "../../shell/address.js";
import { html, nothing, render } from "../../shell/html.js";
import { icon } from "../../shell/icons.js";
import { useStyles } from "../../shell/loading.js";
import { page } from "../../shell/page.js";
import { today } from "../../shell/today.js";
import { dayName, figure, t } from "../../shell/words.js";
import { dailyResult } from "../../widgets/coach/daily-result.js";
import { sitDown } from "../../widgets/coach/requests.js";

/** @import {PlayedDay as Day} from "../../link/wire.js" */

useStyles(new URL("../../styles/pages.css", import.meta.url));

/** @type {import("../../shell/router.js").Screen} */
export default async function daily(root, { signal }) {
  const day = today();
  const { started, played, streak, days } = await call("daily_overview", { day });
  const done = days.find((each) => each.day === day);
  const earlier = days.filter((each) => each !== done);
  const result = done && dailyResult(day, draw);

  function draw() {
    if (signal.aborted) return;
    const invitation = html`<p>${t("daily-invitation")}</p>
      <button class="button primary large" @click=${() => sitDown(() => call("start_daily", { day }))}>${icon("play")}${started ? t("daily-continue") : t("daily-play")}</button>`;
    const body = html`<section class="panel stack daily">
        <h2>${dayName(day, { weekday: "long", month: "long" })}</h2>
        ${result ? result() : invitation}
        ${done
          ? html`<div class="row">
              <a class="button" href=${href(`/review/${done.id}`)}>${t("daily-review")}</a>
              <a class="button" href=${href(`/review/expert-${day}`)}>${t("daily-see-expert")}</a>
            </div>`
          : nothing}
        ${played ? html`<p class="muted">${t(streak > 1 ? "daily-played-in-a-row" : "daily-played", { deals: played, days: streak })} ${done ? t("daily-midnight") : ""}</p>` : nothing}
      </section>
      ${earlier.length ? earlierDays(earlier) : nothing}`;
    render(page({ title: t("daily-title") }, body), root);
  }

  draw();
}

/** @param {Day[]} days */
function earlierDays(days) {
  /** @param {Day} each */
  const row = ({ day, id, score, par }) =>
    html`<tr>
      <th scope="row"><a href=${href(`/review/${id}`)}>${dayName(day, { weekday: "short" })}</a></th>
      <td>${figure(score)}</td>
      <td><a href=${href(`/review/expert-${day}`)}>${par === null ? t("daily-see") : figure(par)}</a></td>
    </tr>`;
  return html`<section class="panel stack">
    <h2>${t("daily-earlier")}</h2>
    <table class="sheet">
      <thead><tr><th scope="col">${t("daily-day")}</th><th scope="col">${t("shell-you")}</th><th scope="col">${t("daily-expert")}</th></tr></thead>
      <tbody>${days.map(row)}</tbody>
    </table>
  </section>`;
}
