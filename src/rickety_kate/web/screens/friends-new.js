/** "Play with friends": opens a lobby with the choices made on the home screen. */

import { api } from "../app/api.js";
import { chosenRules } from "../app/new-game.js";
import { navigate } from "../app/router.js";
import { settings } from "../app/settings.js";

/** @type {import("../app/router.js").Screen} */
export default async function openLobby(_root, { signal }) {
  const name = settings.name || undefined;
  const { id } = await api.post("/api/tables", { friends: true, name, level: settings.level, rules: chosenRules() });
  if (!signal.aborted) navigate(`/table/${id}`, { replace: true });
}
