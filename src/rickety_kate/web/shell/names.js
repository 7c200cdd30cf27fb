/** Players, bots and rules by name, in the reader's language. */

import { RIVALS } from "../link/wire.js";
import { t, YOU } from "./words.js";

export { playerName, YOU } from "./words.js";

/** A player as a sentence takes one. @param {string} name */
export const named = (name) => ({ name, you: name === YOU });

/** @param {string} level */
export const levelName = (level) => t("shell-level", { level });

/** @param {string | null} bot */
export const isRival = (bot) => bot !== null && Object.hasOwn(RIVALS, bot);

/** What a sentence calls a bot's level. A rival's id would only repeat its name. @param {string} bot */
export const levelOf = (bot) => (isRival(bot) ? "rival" : bot);

/** @param {string} opponents a level, "rivals", "mixed" or "friends" */
export const opponentsName = (opponents) => t("shell-opponents", { level: opponents });

/** @param {string} rules a preset's name, or "house" */
export const rulesName = (rules) => t("shell-rules-name", { preset: rules });
