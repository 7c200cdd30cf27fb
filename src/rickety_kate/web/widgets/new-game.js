/** Starting a game against bots with the choices made on the home screen. */

import { call } from "../link/link.js";
import { navigate } from "../shell/router.js";
import { changeSettings, settings } from "../shell/settings.js";

/** The chosen house rules, played to the chosen target. */
export function chosenRules() {
  const rules = settings.rules?.rules ?? {};
  return rules.deals ? rules : { ...rules, target: settings.target };
}

/** Make these the rules of the next game. @param {{name: string, rules: any}} choice */
export function chooseRules(choice) {
  changeSettings({ rules: choice, target: choice.rules.target ?? settings.target });
}

/** @param {string[]} [levels] for each bot, clockwise, in place of the chosen level */
export async function startGame(rules = chosenRules(), levels = []) {
  const { id } = await call("open_table", { level: settings.level, levels, rules });
  navigate(`/table/${id}`);
}
