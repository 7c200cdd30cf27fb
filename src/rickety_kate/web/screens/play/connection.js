/** What the screen says while it cannot hear the table. */

import { href } from "../../shell/address.js";
import { html, nothing } from "../../shell/html.js";
import { icon } from "../../shell/icons.js";

/** @import {TableSession} from "../../shell/session.js" */

const BLOCKED =
  "The server answers, but something is blocking the game’s live connection (a WebSocket). Try another network, " +
  "or turn off any VPN, proxy or content blocker. If you host it behind a proxy, let that pass WebSockets.";

/** Before the table has ever answered. @param {TableSession} session */
export function waiting({ isBlocked }) {
  return html`<div class="stage-waiting on-felt" role="status">
    <p><span class="spinner"></span> Finding the table…</p>
    ${isBlocked ? html`<p class="notice">${BLOCKED}</p>` : nothing}
    <a class="button" href=${href("/")}>Home</a>
  </div>`;
}

/** @param {TableSession} session */
export function offline({ connected, isBlocked, isUnsaved }) {
  if (connected) return nothing;
  const saved = isUnsaved ? "Your last move is not saved yet: keep this page open." : "Your game is saved.";
  return html`<p class="stage-offline" role="status">${icon("offline")} Reconnecting… ${saved} ${isBlocked ? BLOCKED : ""}</p>`;
}
