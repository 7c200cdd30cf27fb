/** How the host runs the table: dropping out, the turn clock and hints. Guests read what was chosen. */

import { html, live } from "../../shell/html.js";
import { icon } from "../../shell/icons.js";
import { t } from "../../shell/words.js";

/** @import {Party} from "./party.js" */

const CLOCKS = [15, 30, 60, 120, 300, 600];

/** @param {number} seconds */
const duration = (seconds) => (seconds > 60 && seconds % 60 === 0 ? { unit: "minutes", time: seconds / 60 } : { unit: "seconds", time: seconds });

/** @param {Party} party */
export function tableOptions(party) {
  const { wait, clock, aids, grace } = party.friends;
  const dropping = wait ? t("lobby-waits") : t("lobby-grace", duration(grace));
  if (!party.state.you.host) {
    return html`<ul class="party-facts">
      <li>${icon("offline")}${dropping}</li>
      <li>${icon("clock")}${clock ? t("lobby-clock", duration(clock)) : t("lobby-no-clock")}</li>
      <li>${icon("hint")}${aids ? t("lobby-hints-for-all") : party.me?.aids ? t("lobby-hints-for-you") : t("lobby-no-hints")}</li>
    </ul>`;
  }
  /** @param {"wait" | "aids"} key @param {string} label @param {string} detail */
  const toggle = (key, label, detail) => {
    /** @param {{target: HTMLInputElement}} event */
    const change = ({ target }) => party.act({ type: "configure", [key]: target.checked });
    return html`<label class="switch">
      <span>${label}<small>${detail}</small></span>
      <input type="checkbox" role="switch" .checked=${live(party.friends[key])} @change=${change} />
    </label>`;
  };
  /** @param {{target: HTMLSelectElement}} event */
  const setClock = ({ target }) => party.act({ type: "configure", clock: Number(target.value) || null });
  return html`${toggle("wait", t("lobby-wait"), wait ? t("lobby-wait-detail") : dropping)}
    ${toggle("aids", t("lobby-allow-hints"), t("lobby-allow-hints-detail"))}
    <label class="switch">
      <span>${t("lobby-turn-clock")}<small>${t("lobby-turn-clock-detail")}</small></span>
      <select @change=${setClock}>
        ${[...new Set([0, ...CLOCKS, clock ?? 0])].map(
          (seconds) => html`<option value=${seconds} .selected=${live(seconds === (clock ?? 0))}>${seconds ? t("lobby-duration", duration(seconds)) : t("lobby-clock-off")}</option>`,
        )}
      </select>
    </label>`;
}
