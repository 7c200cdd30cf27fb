/** Players, bots and rules by name, in the reader's language. */

import { t } from "./words.js";

/* eslint-disable page/no-words -- games are stored with these in place of a name */
export const YOU = "You";
const STAND_IN = "Stand-in";
/* eslint-enable page/no-words */

/** @param {string} name */
export const playerName = (name) => (name === YOU ? t("shell-you") : name === STAND_IN ? t("shell-stand-in") : name);

/** A player as a sentence takes one. @param {string} name */
export const named = (name) => ({ name: playerName(name), you: name === YOU });

/** @param {string} level */
export const levelName = (level) => t("shell-level", { level });

/** @param {string} opponents a level, "mixed" or "friends" */
export const opponentsName = (opponents) => t("shell-opponents", { level: opponents });

/** @param {string} rules a preset's name, or "house" */
export const rulesName = (rules) => t("shell-rules-name", { preset: rules });
