/** Keeping the site for offline play, taking up a new version between games, and asking that games are never cleared. */

import { change, started, state } from "./state.js";

/** The site's own folder, which this one lies two below. */
export const SITE = new URL("../../", import.meta.url);

const LOOK_EVERY = 3600_000;

/** @type {ServiceWorkerRegistration | undefined} */
let registration;
let lastLook = 0;
let isAtRest = () => false;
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
  addEventListener("online", look);
  document.addEventListener("visibilitychange", () => !document.hidden && Date.now() - lastLook > LOOK_EVERY && look());
  // A first visit's downloads would hold up the first hand. A version that cannot start must still be replaceable.
  if (!serviceWorker.controller) await started;
  look();
}

/** Fetch the site, or a newer version of it, in the background. */
export async function look() {
  lastLook = Date.now();
  const settle = (/** @type {typeof state.offline} */ offline) => state.offline !== "ready" && change({ offline });
  try {
    settle("not yet");
    registration = await navigator.serviceWorker.register(new URL("service-worker.js", SITE));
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
  if (!update()) location.reload();
}

function updateAtRest() {
  if (isAtRest() && !state.problem) update();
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
