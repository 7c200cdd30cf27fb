/** Players, bots and rules by name, in the reader's language. */

import { t, YOU } from "./words.js";

export { playerName, YOU } from "./words.js";

/** A player as a sentence takes one. @param {string} name */
export const named = (name) => ({ name, you: name === YOU });

/** @param {string} level */
export const levelName = (level) => t("shell-level", { level });

/** @param {string} opponents a level, "mixed" or "friends" */
export const opponentsName = (opponents) => t("shell-opponents", { level: opponents });

/** @param {string} rules a preset's name, or "house" */
export const rulesName = (rules) => t("shell-rules-name", { preset: rules });
