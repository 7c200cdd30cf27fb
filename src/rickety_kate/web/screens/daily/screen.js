/** Today's deal, the same for everyone, and how the last few went. */

import { call } from "../../link/link.js";
import { href } from "../../shell/address.js";
import { counted, dayName, figure, today } from "../../shell/format.js";
import { html, nothing, render } from "../../shell/html.js";
import { icon } from "../../shell/icons.js";
import { useStyles } from "../../shell/loading.js";
import { page } from "../../shell/page.js";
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
    const invitation = html`<p>One deal, the same for everyone today. You get one go, with no hints. Can you take fewer points than the expert does from your seat?</p>
      <button class="button primary large" @click=${() => sitDown(() => call("start_daily", { day }))}>${icon("play")}${started ? "Continue today's deal" : "Play today's deal"}</button>`;
    const body = html`<section class="panel stack daily">
        <h2>${dayName(day, { weekday: "long", month: "long" })}</h2>
        ${result ? result() : invitation}
        ${done
          ? html`<div class="row">
              <a class="button" href=${href(`/review/${done.id}`)}>Review your play</a>
              <a class="button" href=${href(`/review/expert-${day}`)}>See the expert's</a>
            </div>`
          : nothing}
        ${played ? html`<p class="muted">${counted(played, "daily deal")} played${streak > 1 ? `, ${streak} days in a row` : ""}. ${done ? "There is a new one at midnight." : ""}</p>` : nothing}
      </section>
      ${earlier.length ? earlierDays(earlier) : nothing}`;
    render(page({ title: "Daily deal" }, body), root);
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
      <td><a href=${href(`/review/expert-${day}`)}>${par === null ? "See" : figure(par)}</a></td>
    </tr>`;
  return html`<section class="panel stack">
    <h2>Earlier days</h2>
    <table class="sheet">
      <thead><tr><th scope="col">Day</th><th scope="col">You</th><th scope="col">The expert</th></tr></thead>
      <tbody>${days.map(row)}</tbody>
    </table>
  </section>`;
}
