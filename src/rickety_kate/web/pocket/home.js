/** The home screen's corner in the pocket edition. It stands in for `screens/home/device.js`. */

import { isAppleHandheld, isInstalled, isSafari } from "../link/platform.js";
import { openDialog } from "../shell/dialog.js";
import { html, nothing } from "../shell/html.js";
import { icon } from "../shell/icons.js";
import { say, t } from "../shell/words.js";
import { exportButton, hasSevenDays } from "./backup.js";
import { allowUpdate, askToPersist, look, SITE } from "./offline.js";
import { change, state, watch } from "./state.js";

/** @typedef {typeof import("../screens/home/device.js")} Device */

export { lastWaiting } from "./waiting.js";

/** @type {Device["watchDevice"]} */
export function watchDevice(draw, signal) {
  change({ isAwaited: false });
  watch(draw, signal);
  allowUpdate(signal);
}

/** @type {Device["deviceButton"]} */
export function deviceButton() {
  const offer = !isInstalled() ? t("device-install-or-back-up") : state.isPersistent ? "" : t("device-back-up");
  return html`<button class="home-device" @click=${showDevice}>
    ${state.offline === "ready" ? icon("check") : ["not yet", "unknown"].includes(state.offline) ? ring() : icon("offline")}
    <span><span>${t("device-status", progress())}</span><small>${offer}</small></span>
  </button>`;
}

/** Python is about half of the whole, and comes first. */
const percent = () => Math.min(99, Math.floor(((state.starting ?? 100) + state.cached) / 2));
const ring = () => html`<span class="pocket-ring" .style=${`--done:${percent()}%`}></span>`;

const progress = () => ({ offline: state.offline === "not yet" ? "downloading" : state.offline, percent: percent() });

export function showDevice() {
  const dialog = openDialog(t("device-title"), () => html`${offline()}${installing()}${yourGames()}`);
  const open = new AbortController();
  watch(dialog.update, open.signal);
  dialog.closed.then(() => open.abort());
  askToPersist();
}

function offline() {
  const again = html`<button class="button" @click=${look}>${t("shell-try-again")}</button>`;
  return html`<p>${t("device-status-detail", progress())}</p>${state.offline === "interrupted" ? again : nothing}`;
}

function installing() {
  if (isInstalled()) return nothing;
  const { installer } = state;
  const apple = html`<p>${say("device-install-iphone")}</p>`;
  const mac = html`<p>${say("device-install-mac")}</p>`;
  const others = html`<p>${say("device-install-other")}</p>`;
  const offer = installer && html`<button class="button primary" @click=${() => installer.prompt()}>${t("device-install")}</button>`;
  if (isSafari && !isAppleHandheld) return html`<h3>${t("device-dock")}</h3>${mac}`;
  return html`<h3>${t("device-home-screen")}</h3>${offer ?? (isAppleHandheld ? apple : [others, apple])}`;
}

function yourGames() {
  const words = t(state.isPersistent || isInstalled() ? "device-games-kept" : "device-games-at-risk");
  return html`<h3>${t("device-games")}</h3>
    <p>${hasSevenDays() ? t("device-seven-days") : words}</p>
    ${exportButton()}
    <p class="muted"><a href=${new URL("licences.txt", SITE).href} target="_blank">${t("device-licences")}</a></p>`;
}
