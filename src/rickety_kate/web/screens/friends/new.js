/** "Play with friends": opens a lobby with the choices made on the home screen. */

import { api } from "../../link/api.js";
import { navigate } from "../../shell/router.js";
import { settings } from "../../shell/settings.js";
import { chosenRules } from "../home/new-game.js";

/** @type {import("../../shell/router.js").Screen} */
export default async function openLobby(_root, { signal }) {
  const name = settings.name || undefined;
  const { id } = await api.post("/api/tables", { friends: true, name, level: settings.level, rules: chosenRules() });
  if (!signal.aborted) navigate(`/table/${id}`, { replace: true });
}
