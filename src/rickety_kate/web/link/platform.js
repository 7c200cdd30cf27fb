/** What sort of device this is, where that changes how a player's things are kept. */

const { userAgent, maxTouchPoints } = navigator;

export const isInstalled = () => matchMedia("(display-mode: standalone)").matches || Boolean(/** @type {any} */ (navigator).standalone);

/** An iPhone or iPad, on which every browser is Safari underneath. An iPad says that it is a Mac. */
export const isAppleHandheld = /iPhone|iPad|iPod/.test(userAgent) || (/Macintosh/.test(userAgent) && maxTouchPoints > 1);

export const isSafari = isAppleHandheld || (/Macintosh/.test(userAgent) && !/Chrome|Firefox/.test(userAgent));
