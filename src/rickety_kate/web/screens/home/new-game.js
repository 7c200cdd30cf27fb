/** Starting a game against bots with the choices made on the home screen. */

import { api } from "../../link/api.js";
import { navigate } from "../../shell/router.js";
import { settings } from "../../shell/settings.js";

/** The chosen house rules, played to the chosen target. */
export function chosenRules() {
  const rules = settings.rules?.rules ?? {};
  return rules.deals ? rules : { ...rules, target: settings.target };
}

export async function startGame() {
  const { id } = await api.post("/api/tables", { level: settings.level, rules: chosenRules() });
  navigate(`/table/${id}`);
}
