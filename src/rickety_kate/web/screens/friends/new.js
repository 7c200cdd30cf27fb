/** "Play with friends": opens a lobby with the choices made on the home screen. */

import { call } from "../../link/link.js";
import { navigate } from "../../shell/router.js";
import { settings } from "../../shell/settings.js";
import { chosenRules } from "../../widgets/new-game.js";

/** @type {import("../../shell/router.js").Screen} */
export default async function openLobby(_root, { signal }) {
  const name = settings.name || undefined;
  const { id } = await call("open_table", { friends: true, name, level: settings.level, rules: chosenRules() });
  if (!signal.aborted) navigate(`/table/${id}`, { replace: true });
}
