/** The felts and card backs. */

import { art } from "../shell/address.js";
import { settingChoice } from "../shell/controls.js";
import { html, nothing } from "../shell/html.js";
import { CHOICES, settings } from "../shell/settings.js";
import { t } from "../shell/words.js";

/** @param {string} look */
export const lookName = (look) => t("settings-look", { look });

/** @param {"felt" | "back"} kind @param {string} look */
export function swatch(kind, look) {
  return kind === "felt" ? html`<i class="swatch" data-felt=${look}></i>` : html`<img class="swatch" src=${art(`backs/${look}`)} alt="" />`;
}

/** The choice of those that have been earned, if any have. @param {"felt" | "back"} kind @param {import("../link/wire.js").LookLine[]} looks */
export function lookChoice(kind, looks) {
  const earned = looks.filter((look) => look.kind === kind && look.is_earned).map(({ id }) => id);
  const choices = CHOICES[kind].filter((look, at) => !at || look === settings[kind] || earned.includes(look));
  if (choices.length < 2) return nothing;
  const label = (/** @type {string} */ look) => html`${swatch(kind, look)}<span class="visually-hidden">${lookName(look)}</span>`;
  return html`<div class="look-choice">${settingChoice(kind, t(`settings-${kind}`), choices, label)}</div>`;
}
