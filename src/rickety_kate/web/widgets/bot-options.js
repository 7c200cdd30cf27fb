/** Every bot that can take a seat, for a `<select>`. */

import { RIVALS } from "../link/wire.js";
import { html, live } from "../shell/html.js";
import { t } from "../shell/words.js";

/** @param {readonly string[]} levels with any outside bots @param {string | null} chosen */
export function botOptions(levels, chosen) {
  /** @param {string} id @param {string} label */
  const option = (id, label) => html`<option value=${id} .selected=${live(id === chosen)}>${label}</option>`;
  return html`${levels.map((level) => option(level, t("shell-bot", { level })))}
    <optgroup label=${t("shell-rivals")}>${Object.entries(RIVALS).map(([id, { name }]) => option(id, name))}</optgroup>`;
}
