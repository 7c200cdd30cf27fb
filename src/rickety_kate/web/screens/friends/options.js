/** How the host runs the table: dropping out, the turn clock and hints. Guests read what was chosen. */

import { html, live } from "../../shell/html.js";
import { icon } from "../../shell/icons.js";

/** @import {Party} from "./party.js" */

const CLOCKS = [15, 30, 60, 120, 300, 600];

/** @param {number} seconds */
const duration = (seconds) => (seconds > 60 && seconds % 60 === 0 ? `${seconds / 60} minutes` : `${seconds} seconds`);

/** @param {Party} party */
export function tableOptions(party) {
  const { wait, clock, aids, grace } = party.friends;
  const dropping = wait ? "The table waits for anyone who drops out." : `A bot plays for anyone away for ${duration(grace)}.`;
  if (!party.state.you.host) {
    return html`<ul class="party-facts">
      <li>${icon("offline")}${dropping}</li>
      <li>${icon("clock")}${clock ? `You have ${duration(clock)} for each turn.` : "There is no turn clock."}</li>
      <li>${icon("hint")}${aids ? "Everyone may use hints and the card tracker." : party.me?.aids ? "You may use hints and the card tracker." : "Hints are off."}</li>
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
  return html`${toggle("wait", "Wait for anyone who drops out", wait ? "No bot steps in for them." : dropping)}
    ${toggle("aids", "Allow hints", "And the card tracker, for everyone.")}
    <label class="switch">
      <span>Turn clock<small>When it runs out, a bot plays.</small></span>
      <select @change=${setClock}>
        ${[...new Set([0, ...CLOCKS, clock ?? 0])].map(
          (seconds) => html`<option value=${seconds} .selected=${live(seconds === (clock ?? 0))}>${seconds ? duration(seconds) : "Off"}</option>`,
        )}
      </select>
    </label>`;
}
