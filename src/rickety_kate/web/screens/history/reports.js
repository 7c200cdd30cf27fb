/** What an export or an import did, in words. */

import { counted } from "../../shell/format.js";

/** @typedef {Record<string, Record<string, number>>} Tally by what became of them, how many of each thing */

/** @type {Record<string, [string, string?]>} */
const THINGS = {
  games: ["game"],
  score_pads: ["score pad"],
  attempts: ["puzzle answer"],
  mistakes: ["mistake", " to practise"],
  lessons: ["finished lesson"],
  saved_rules: ["set", " of house rules"],
};
const LIST = new Intl.ListFormat("en-AU");

/** @param {Record<string, number>} [counts] */
const things = (counts = {}) => Object.entries(THINGS).flatMap(([key, [noun, rest = ""]]) => (counts[key] ? [counted(counts[key], noun) + rest] : []));

/** @param {Tally} tally @returns {string[]} a paragraph each, and none if the file held nothing new */
export function importReport(tally) {
  const outcomes = { added: "added", updated: "brought up to date", unchanged: "already here", saved: "saved" };
  const groups = Object.entries(outcomes).map(([key, words]) => ({ listed: things(tally[key]), words }));
  const clauses = groups.filter(({ listed }) => listed.length).map(({ listed, words }) => `${LIST.format(listed)} ${words}`);
  const forked = things(tally.forked);
  return [
    clauses.length ? `${clauses.join(groups.some(({ listed }) => listed.length > 1) ? "; " : ", ")}.` : "",
    forked.length ? `${LIST.format(forked)} went one way here and another in that file, so both copies are kept.` : "",
  ].filter(Boolean);
}

/** @param {import("../../link/wire.js").ExportContents} contents @param {number} savedRules @returns {string[]} */
export function exportReport({ games, others, in_first_deal: first, in_later_deal: later }, savedRules) {
  const held = things({ games, ...others, saved_rules: savedRules });
  const gaps = [
    first && `${counted(first, "game")} still in ${first === 1 ? "its" : "their"} first deal`,
    later && `the deal now being played in ${counted(later, "game")}`,
  ].filter((each) => typeof each === "string");
  return [
    held.length ? `Exported ${LIST.format(held)}.` : "The export is empty, since nothing has been finished yet.",
    gaps.length ? `It leaves out ${gaps.join(", and ")}: cards stay hidden until a deal is over. Finish the deal and export again to take it with you.` : "",
  ].filter(Boolean);
}
