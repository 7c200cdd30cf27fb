/** Feats, and the felts and card backs that they earn. */

import { call } from "../../link/link.js";
import { html, nothing, render } from "../../shell/html.js";
import { icon } from "../../shell/icons.js";
import { say, t } from "../../shell/words.js";
import { lookName, swatch } from "../../widgets/looks.js";
import { showSettings } from "../../widgets/settings-dialog.js";
import { frame } from "./frame.js";

/** @import {FeatLine, LookLine} from "../../link/wire.js" */

/** @type {import("../../shell/router.js").Screen} */
export default async function feats(root, { signal }) {
  const { feats, looks } = await call("honours");
  if (signal.aborted) return;
  const body = html`<section class="panel stack">
      <div class="row spread">
        <h2>${t("rivalry-feats-done", { done: feats.filter(({ game }) => game).length, feats: feats.length })}</h2>
        ${looks.some(({ is_earned }) => is_earned) ? html`<button class="button small" @click=${showSettings}>${icon("settings")}${t("rivalry-choose-look")}</button>` : nothing}
      </div>
      <ul class="feat-looks">${looks.map(reward)}</ul>
      <p class="muted">${t("rivalry-feats-about")}</p>
    </section>
    <ul class="grid feat-list">${feats.map(tile)}</ul>`;
  render(frame("feats", body), root);
}

/** @param {LookLine} look */
function reward({ kind, id, feats, is_earned }) {
  return html`<li class=${is_earned ? "earned" : ""}>
    ${swatch(kind, id)}<strong>${lookName(id)}</strong><span>${is_earned ? t("rivalry-earned") : t("rivalry-takes", { feats })}</span>
  </li>`;
}

/** @param {FeatLine} feat */
function tile({ id, done, needs, game }) {
  return html`<li class="panel feat">
    <span class="tour-number ${game ? "won" : ""}">${icon(game ? "check" : "trophy")}</span>
    <div>
      <h3>${t("rivalry-feat", { feat: id })}</h3>
      <p class="muted">${say("rivalry-feat-detail", { feat: id, needs })}</p>
    </div>
    ${game ? html`<span class="visually-hidden">${t("rivalry-earned")}</span>` : needs > 1 ? html`<span class="chip">${t("rivalry-steps", { done, needs })}</span>` : nothing}
  </li>`;
}
