/** The game that Continue leads to, remembered so that the home screen can offer it before Python has started. */

import { waitingGames } from "../screens/home/unfinished.js";
import { store, stored } from "../shell/settings.js";

/** @type {typeof import("../screens/home/device.js").lastWaiting} */
export const lastWaiting = () => stored("continue", []);

/** @param {typeof import("../link/transport.js").request} request */
export async function rememberWaiting(request) {
  const [home, { pads }] = await Promise.all([request("home", {}), request("list_pads", {})]);
  const [latest] = waitingGames({ ...home, pads });
  // Only what the button shows, since a later version will read it.
  store("continue", latest ? [{ path: latest.path, progress: latest.progress }] : []);
}
