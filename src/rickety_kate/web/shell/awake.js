/** Keeping the screen on. A browser allows it only on HTTPS or localhost, and may refuse to save its battery. */

/** @param {AbortSignal} signal lets the screen sleep again */
export function keepAwake(signal) {
  async function hold() {
    if (document.hidden || signal.aborted) return;
    const lock = await navigator.wakeLock?.request("screen").catch(() => null);
    if (signal.aborted) lock?.release();
    else signal.addEventListener("abort", () => lock?.release());
  }
  // The browser lets go whenever the page is out of sight.
  document.addEventListener("visibilitychange", hold, { signal });
  hold();
}
