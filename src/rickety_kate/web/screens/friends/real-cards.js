/** Games with real cards, as the rest of the party watches them. */

import { href } from "../../shell/address.js";
import { confirmDialog } from "../../shell/dialog.js";
import { html, nothing } from "../../shell/html.js";
import { icon } from "../../shell/icons.js";
import { playerName, say, t } from "../../shell/words.js";
import { sheetTable } from "../../table/sheet.js";
import { anyone } from "../../widgets/party-requests.js";

/** @import {PadShown} from "../../link/wire.js" */
/** @import {Party} from "./party.js" */

/** The score pads that are live, or else the last. @param {Party} party */
export const watchedPads = (party) => party.details?.pads.map((pad) => watched(party, pad));

/** @param {Party} party */
export const scoreButton = (party) =>
  html`<a class="button small" href=${href(`/score-pad?party=${party.friends.party.id}`)}>${icon("scores")}${t("party-score-real-cards")}</a>`;

/** @param {Party} party @param {PadShown} pad */
function watched(party, pad) {
  const { names, members, rows, deals, standings, winners } = pad;
  const you = party.me ? members.indexOf(party.me.id) : -1;
  const keeper = anyone(party, pad.keeper);
  const label = t(winners.length ? "party-pad-take-off" : "party-pad-close");
  return html`<div class="stack party-pad">
    <p role="status">${progress(pad)}</p>
    ${sheetTable({
      seats: names.map((name, seat) => ({ name, animal: anyone(party, members[seat])?.animal })),
      sheet: rows.map((row) => ({ ...row, direction: "hold" })),
      standings,
      you: you < 0 ? null : you,
      first: deals - rows.length + 1,
    })}
    <div class="ladder-season">
      ${keeper ? html`<span class="muted">${say("party-pad-keeper", { name: html`<bdi>${playerName(keeper.name)}</bdi>` })}</span>` : nothing}
      ${pad.can_close ? html`<div class="ladder-tools"><button class="button quiet small" @click=${() => close(party, pad)}>${label}</button></div>` : nothing}
    </div>
  </div>`;
}

/** @param {PadShown} pad */
function progress({ names, deals, standings, winners, is_live }) {
  if (is_live) return html`<span class="chip good">${t("party-pad-live")}</span> ${t("party-pad-deal", { number: deals + 1 })}`;
  if (!winners.length) return t("party-pad-stopped", { deals });
  const who = { names: winners.map((seat) => html`<bdi>${playerName(names[seat])}</bdi>`) };
  return html`${icon("trophy")} <strong>${say(winners.length > standings.sides[0].length ? "party-pad-tied" : "party-pad-won", who)}</strong>`;
}

/** @param {Party} party @param {PadShown} pad */
async function close(party, { id, winners }) {
  const isSure = winners.length
    ? await confirmDialog(t("party-pad-take-off-title"), t("party-pad-take-off-detail"), t("party-pad-take-off-yes"), "danger")
    : await confirmDialog(t("party-pad-close-title"), t("party-pad-close-detail"), t("party-pad-close-yes"), "danger");
  if (isSure) party.act({ type: "close_pad", pad: id });
}
