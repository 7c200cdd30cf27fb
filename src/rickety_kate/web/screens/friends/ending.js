/** A game that the host ends before anyone has won. Everyone goes to the lobby, which shows how it stood. */

import { confirmDialog } from "../../shell/dialog.js";
import { html, nothing } from "../../shell/html.js";
import { icon } from "../../shell/icons.js";
import { t } from "../../shell/words.js";
import { sheetTable } from "../../table/sheet.js";

/** @import {TableState} from "../../link/wire.js" */
/** @import {Party} from "./party.js" */

/** The last game that this page saw ended. @type {TableState | null} */
let ended = null;

/** @param {Party} party */
export async function endGame(party) {
  if (await confirmDialog(t("party-end-title"), t("party-end-detail"), t("party-end-yes"), "danger")) await party.act({ type: "end_game" });
}

/** @param {TableState} state */
export const rememberEnded = (state) => (ended = state);

/** For the lobby that follows it. @param {Party} party */
export function endedGame(party) {
  if (ended?.rematch !== party.state.id) return nothing;
  const { seats, sheet, standings, you } = ended;
  const dismiss = () => {
    ended = null;
    party.redraw();
  };
  // Nobody is marked as the leader, since that would look like a win.
  const level = { ...standings, places: standings.places.map(() => 1) };
  return html`<section class="panel stack lobby-ended" aria-labelledby="ended-title">
    <div class="party-heading">
      <h2 id="ended-title">${t("party-ended")}</h2>
      <button class="icon-button" aria-label=${t("shell-close")} @click=${dismiss}>${icon("close")}</button>
    </div>
    <p class="muted">${t("party-ended-detail", { deals: sheet.length })}</p>
    ${sheet.length ? sheetTable({ seats, sheet, standings: level, you: you.seat }) : nothing}
  </section>`;
}
