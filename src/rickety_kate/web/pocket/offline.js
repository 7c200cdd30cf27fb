/** Keeping the site for offline play, taking up a new version between games, and asking that games are never cleared. */

import { change, started, state, watch } from "./state.js";

/** The site's own folder, which this one lies two below. */
export const SITE = new URL("../../", import.meta.url);

const LOOK_EVERY = 3600_000;
const SETTLES_IN = 2000;
const FIRST_HAND = 5000; // has the connection to itself for so long

/** @type {ServiceWorkerRegistration | undefined} */
let registration;
let lastLook = Date.now();
let isAtRest = () => false;
let settling = 0;
let isUpdating = false;

export async function keepOffline() {
  addEventListener("beforeinstallprompt", (event) => change({ installer: /** @type {any} */ (event) }));
  addEventListener("appinstalled", () => change({ installer: null }));
  navigator.storage?.persisted().then((isLasting) => change({ isLasting }));
  // There is none on plain HTTP.
  const { serviceWorker } = navigator;
  if (!serviceWorker) return change({ offline: "impossible" });
  if (serviceWorker.controller) change({ offline: "ready" });
  serviceWorker.onmessage = ({ data }) => change(data);
  serviceWorker.oncontrollerchange = () => isUpdating && location.reload();
  serviceWorker.ready.then(() => change({ offline: "ready" }));
  let hasBeenAwaited = false;
  watch(() => (hasBeenAwaited ||= state.isAwaited));
  addEventListener("online", look);
  document.addEventListener("visibilitychange", () => !document.hidden && Date.now() - lastLook > LOOK_EVERY && look());
  // A version that cannot start must still be replaceable, so only a first visit waits.
  if (serviceWorker.controller) return look();
  await started;
  setTimeout(look, hasBeenAwaited ? FIRST_HAND : 0);
}

/** Fetch the site, or a newer version of it, in the background. */
export async function look() {
  lastLook = Date.now();
  const settle = (/** @type {typeof state.offline} */ offline) => state.offline !== "ready" && change({ offline });
  try {
    settle("not yet");
    // Registering again can wait on the network.
    const known = await navigator.serviceWorker.getRegistration(SITE);
    const isOurs = known?.scope === SITE.href && known.active;
    registration = isOurs ? known : await navigator.serviceWorker.register(new URL("service-worker.js", SITE));
    const follow = () => {
      const coming = registration?.installing;
      coming?.addEventListener("statechange", () => (coming.state === "redundant" ? settle("interrupted") : updateAtRest()));
    };
    registration.onupdatefound = follow;
    follow();
    updateAtRest();
    if (registration.active) await registration.update();
  } catch (error) {
    settle(error instanceof DOMException && error.name === "SecurityError" ? "impossible" : "interrupted");
  }
}

/** Let a new version take over while the home screen shows. @param {AbortSignal} signal of that screen */
export function allowUpdate(signal) {
  isAtRest = () => !signal.aborted && !state.isAwaited && !document.querySelector("dialog[open]");
  updateAtRest();
}

/** Reload, into a newer version if one is waiting. */
export function reload() {
  setTimeout(() => location.reload(), update() ? SETTLES_IN : 0);
}

/** Chromium puts off the change while the old version is still serving files, so the screen must have settled. */
async function updateAtRest() {
  await started;
  clearTimeout(settling);
  settling = setTimeout(() => isAtRest() && !state.problem && update(), SETTLES_IN);
}

function update() {
  const waiting = registration?.active && registration.waiting;
  waiting?.postMessage("take over");
  return (isUpdating = Boolean(waiting));
}

/** Firefox asks the player, so this waits until there is a game to keep. */
export async function askToLast() {
  change({ isLasting: (await navigator.storage?.persist()) ?? false });
}
