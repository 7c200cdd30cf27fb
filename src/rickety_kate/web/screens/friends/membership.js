/** One's own place at a table: the name one goes by, and leaving. */

import { confirmDialog } from "../../shell/dialog.js";
import { html } from "../../shell/html.js";
import { navigate } from "../../shell/router.js";
import { changeSettings, settings } from "../../shell/settings.js";

/** @import {Party} from "./party.js" */

/** For the next table. @param {string} name */
export const remember = (name) => changeSettings({ name });

/** A member's changes are sent as they are made; a newcomer's name goes with the form around it. @param {Party} party */
export function nameField(party) {
  const { me, offer } = party;
  /** @param {{target: HTMLInputElement}} event */
  async function rename({ target }) {
    const name = target.value.trim();
    if (!me) return;
    if (name && (await party.act({ type: "rename", name }))) remember(name);
    target.value = party.me?.name ?? "";
  }
  return html`<label class="field party-name">
    <span>Your name</span>
    <input
      name="name"
      required
      autocomplete="given-name"
      maxlength=${offer.limits.name}
      .value=${me?.name ?? (settings.name || offer.name || "")}
      @change=${rename}
    />
  </label>`;
}

/** @param {Party} party */
export async function leaveTable(party) {
  const { phase, you } = party.state;
  const isPlaying = you.seat !== null && phase !== "lobby" && phase !== "over";
  const question = "A bot will take your seat. To step away and keep it, go to the home screen instead.";
  if (isPlaying && !(await confirmDialog("Leave this game?", question, "Leave"))) return;
  if (await party.act({ type: "leave" })) navigate("/");
}
