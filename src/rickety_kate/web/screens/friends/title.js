/** What the server calls a host who has given no name. */
export const NAMELESS = "Host";

/** @param {string | null} name the party's, if it has one @param {string | null | undefined} host */
export const partyTitle = (name, host) => name ?? (host && host !== NAMELESS ? `${host}’s party` : "A party of friends");
