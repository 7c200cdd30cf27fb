/** The tour of Australia: a short game at each stop, in any order. */

import { call } from "../../link/link.js";
import { html, nothing, render } from "../../shell/html.js";
import { icon } from "../../shell/icons.js";
import { rulesName } from "../../shell/names.js";
import { figure, say, t } from "../../shell/words.js";
import { deal, frame, namesOf, portrait } from "./frame.js";
import { map } from "./map.js";

/** @import {StopLine} from "../../link/wire.js" */

/** @type {import("../../shell/router.js").Screen} */
export default async function tour(root, { signal }) {
  const { stops } = await call("honours");
  if (signal.aborted) return;
  const next = stops.find(({ best }) => best !== 1);
  const won = stops.filter(({ best }) => best === 1).length;
  const body = html`<div class="tour">
    <section class="rival-felt on-felt">
      ${map(stops, next?.id)}
      <p>${next ? t("rivalry-tour-progress", { won, stops: stops.length }) : t("rivalry-tour-done")}</p>
      ${next ? html`<button class="button primary" @click=${() => deal(next.rules, next.rivals)}>${icon("play")}${t("rivalry-on-to", { stop: next.id })}</button>` : nothing}
    </section>
    <ol class="panel tour-stops">${stops.map(line)}</ol>
  </div>`;
  render(frame("tour", body), root);
}

/** @param {StopLine} stop @param {number} at */
function line({ id, rivals, preset, rules, best }, at) {
  const names = namesOf(rivals);
  const company =
    rules.partners === "opposite" ? t("rivalry-stop-partners", { partner: names[1], names: [names[0], names[2]] }) : t("games-against-rivals", { names });
  return html`<li>
    <span class="tour-number ${best === 1 ? "won" : ""}" aria-hidden="true">${best === 1 ? icon("check") : figure(at + 1)}</span>
    <div>
      <div class="row">
        <h2>${t("rivalry-stop", { stop: id })}</h2>
        ${best ? html`<span class="chip ${best === 1 ? "gold" : ""}">${t("rivalry-best", { place: best })}</span>` : nothing}
      </div>
      <p class="tour-company"><span class="rival-faces">${rivals.map(portrait)}</span>${company}</p>
      <p class="muted">${say("rivalry-stop-rules", { deals: rules.deals, preset, rules: rulesName(preset) })}</p>
    </div>
    <button class="icon-button" aria-label=${t("rivalry-play-at", { stop: id })} @click=${() => deal(rules, rivals)}>${icon("play")}</button>
  </li>`;
}
