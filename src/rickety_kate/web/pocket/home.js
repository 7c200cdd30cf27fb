/** The home screen's corner in the pocket edition. It stands in for `screens/home/device.js`. */

import { isAppleHandheld, isInstalled, isSafari } from "../link/platform.js";
import { openDialog } from "../shell/dialog.js";
import { html, nothing } from "../shell/html.js";
import { icon } from "../shell/icons.js";
import { exportButton, hasSevenDays, SEVEN_DAYS } from "./backup.js";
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
  const offer = !isInstalled() ? "Install, or back up" : state.isPersistent ? "" : "Back up your games";
  return html`<button class="home-device" @click=${showDevice}>
    ${state.offline === "ready" ? icon("check") : ["not yet", "unknown"].includes(state.offline) ? ring() : icon("offline")}
    <span><span>${status()}</span><small>${offer}</small></span>
  </button>`;
}

/** Python is about half of the whole, and comes first. */
const percent = () => Math.min(99, Math.floor(((state.starting ?? 100) + state.cached) / 2));
const ring = () => html`<span class="pocket-ring" .style=${`--done:${percent()}%`}></span>`;

function status() {
  if (state.offline === "not yet") return `Downloading ${percent()}%`;
  return { unknown: "On this device", ready: "Ready offline", interrupted: "Download paused", impossible: "Online only" }[state.offline];
}

export function showDevice() {
  const dialog = openDialog("On this device", () => html`${offline()}${installing()}${yourGames()}`);
  const open = new AbortController();
  watch(dialog.update, open.signal);
  dialog.closed.then(() => open.abort());
  askToPersist();
}

function offline() {
  if (state.offline === "interrupted") {
    return html`<p>The download stopped part of the way. It goes on when you are back online.</p>
      <button class="button" @click=${look}>Try again</button>`;
  }
  const words = {
    unknown: "Checking that the whole game is on this device…",
    ready: "The whole game is on this device, bots and coach included. It needs no signal.",
    "not yet": `The game is being saved for offline play: ${percent()}% so far. You can play meanwhile.`,
    impossible: "Playing offline needs an address that starts with https, in a window that is not private.",
  };
  return html`<p>${words[state.offline]}</p>`;
}

function installing() {
  if (isInstalled()) return nothing;
  const { installer } = state;
  const apple = html`<p>
    On an iPhone or iPad, tap <strong>Share</strong> in Safari, then <strong>Add to Home Screen</strong>. That copy keeps its
    own games: to bring these along, export them here and import them there.
  </p>`;
  const mac = html`<p>
    In Safari’s <strong>File</strong> menu, choose <strong>Add to Dock</strong>. That copy keeps its own games: to bring these
    along, export them here and import them there.
  </p>`;
  const others = html`<p>In your browser’s menu, choose <strong>Install</strong> or <strong>Add to Home screen</strong>.</p>`;
  const offer = installer && html`<button class="button primary" @click=${() => installer.prompt()}>Install</button>`;
  if (isSafari && !isAppleHandheld) return html`<h3>Put it in your Dock</h3>${mac}`;
  return html`<h3>Put it on your home screen</h3>${offer ?? (isAppleHandheld ? apple : [others, apple])}`;
}

function yourGames() {
  const words =
    state.isPersistent || isInstalled()
      ? "Your games are kept only on this device. An export is a safe copy, and takes them to another phone or a computer."
      : "Your games are kept only in this browser, which may clear them when space is short. Installing helps, and an export is a safe copy.";
  return html`<h3>Your games</h3>
    <p>${hasSevenDays() ? SEVEN_DAYS : words}</p>
    ${exportButton()}
    <p class="muted"><a href=${new URL("licences.txt", SITE).href} target="_blank">Licences</a></p>`;
}
