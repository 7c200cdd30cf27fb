/** The home screen's corner: on a computer, the way to a phone. The pocket edition has `pocket/home.js` in its place. */

import { html, nothing } from "../../shell/html.js";
import { icon } from "../../shell/icons.js";
import { loadOrExplain } from "../../shell/retry.js";
import { t } from "../../shell/words.js";

/** Draw again whenever the corner changes, which here it never does. @type {(draw: () => void, signal: AbortSignal) => void} */
export const watchDevice = () => {};

/** What Continue offers until the game has answered, which a server does at once. @type {() => import("./unfinished.js").Waiting[]} */
export const lastWaiting = () => [];

/** @param {{owner?: boolean}} me @returns {unknown} */
export function deviceButton({ owner }) {
  // Whoever has no mouse is on their phone already.
  if (!owner || !matchMedia("(any-pointer: fine)").matches) return nothing;
  const show = async () => (await loadOrExplain(import("./phone.js")))?.showPhoneLink();
  return html`<button class="home-device" @click=${show}>${icon("wifi")}${t("home-phone")}</button>`;
}
