/** What a party is called, on its own pages and wherever one is chosen. */

import { t } from "../shell/words.js";

/** What the server calls a host who has given no name. */
// eslint-disable-next-line page/no-words -- parties are stored with it
export const NAMELESS = "Host";

/** @param {string | null} name the party's, if it has one @param {string | null | undefined} host */
export const partyTitle = (name, host) => name ?? (host && host !== NAMELESS ? t("party-of", { host }) : t("party-untitled"));
