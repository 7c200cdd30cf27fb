/** The devices that act as this player in a party: seeing them, adding one and removing one. */

import { confirmDialog } from "../../shell/dialog.js";
import { html, nothing } from "../../shell/html.js";
import { icon } from "../../shell/icons.js";
import { t } from "../../shell/words.js";
import { showPrivateLink } from "./invite.js";

/** @import {OwnDevice} from "../../link/wire.js" */
/** @import {Invite} from "./invite.js" */
/** @import {Party} from "./party.js" */

const HOW = /** @type {const} */ ({ joined: "devices-joined", link: "devices-by-link", allowed: "devices-allowed" });

/** @param {Party} party @param {Invite} invite */
export function showDevices(party, invite) {
  /** @param {OwnDevice} device */
  async function remove({ id }) {
    const isSure = await confirmDialog(t("devices-remove-title"), t("devices-remove-detail"), t("devices-remove"), "danger");
    if (isSure) party.act({ type: "remove_device", device: id });
  }
  /** @param {OwnDevice} device @param {number} at */
  function line(device, at) {
    const { added, how, here, is_this, is_new, can_remove } = device;
    const number = at + 1;
    return html`<li>
      <div>
        <strong>${is_this ? t("devices-this") : t("devices-number", { number })}</strong>
        ${is_new ? html`<span class="chip gold">${t("devices-new")}</span>` : nothing}
        ${here && !is_this ? html`<span class="chip good">${t("devices-here")}</span>` : nothing}
        <small>${added === null ? t("devices-undated") : t(HOW[how], { added })}</small>
      </div>
      ${can_remove
        ? html`<button class="button small danger" aria-label=${t("devices-remove-named", { number })} @click=${() => remove(device)}>${t("devices-remove")}</button>`
        : nothing}
    </li>`;
  }
  function addOne() {
    dialog.close();
    showPrivateLink(party, invite);
  }
  const dialog = party.open(t("devices-title"), () => {
    const devices = party.details?.devices ?? [];
    return html`<p class="muted">${t("devices-about")}</p>
      <ul class="devices">
        ${devices.map(line)}
      </ul>
      ${devices.some(({ is_this, can_remove }) => !is_this && !can_remove) ? html`<p class="muted">${t("devices-too-new")}</p>` : nothing}
      <button class="button" @click=${addOne}>${icon("key")}${t("invite-device")}</button>`;
  });
  // Which of them are connected is no change to the party, so it has to be asked for.
  party.fetchDetails();
}
