/** The score sheet of the game at this table. */

import { openDialog } from "../../shell/dialog.js";
import { html, nothing } from "../../shell/html.js";
import { hasPartners, sheetTable } from "../../table/sheet.js";
import { hidesPoints } from "../../table/table.js";
import { isWholeGame, reader } from "./announcements.js";
import { kittyFigure } from "./kitty.js";
import { takings } from "./scene.js";

/** @import {Dealt} from "../../shell/session.js" */

/** @type {Record<string, string>} */
const LANDINGS = { halves: "halves a total instead", zeroes: "sends a total back to 0 instead", wins: "wins instead" };

/** @param {Dealt} state */
export function scoreSheet(state) {
  const { seats, sheet, standings, deal, phase, totals_at_start } = state;
  const isScored = phase === "scores" || phase === "over";
  const first = deal.number - sheet.length + Number(isScored);
  return sheetTable({ seats, sheet, standings, you: reader(state), first, start: totals_at_start, soFar: isScored || hidesPoints(state) ? null : takings(state).points });
}

/** What lay in the kitty of the last deal on the sheet. @param {Dealt} state */
export function lastKitty(state) {
  const kitty = state.sheet.at(-1)?.kitty;
  const isScored = state.phase === "scores" || state.phase === "over";
  return kitty ? kittyFigure(state, kitty, isScored ? "the kitty" : "the last deal’s kitty") : nothing;
}

/** @param {Dealt} state */
export function showScores(state) {
  const { deals, target, exact_target, rebate } = state.rules;
  const end = deals ? `after deal ${deals}` : `when ${hasPartners(state.standings) ? "a side" : "someone"} reaches ${target}`;
  const aim = isWholeGame(state) ? `The lowest total wins ${end}.` : "Only this deal is played.";
  const landing = !deals && LANDINGS[exact_target];
  const twists = [rebate ? `Rising to a multiple of ${rebate} takes ${rebate} off.` : "", landing ? `Landing on exactly ${target} ${landing}.` : ""];
  openDialog("Scores", () => html`${scoreSheet(state)}${lastKitty(state)}<p class="muted">${aim} ${isWholeGame(state) ? twists.join(" ") : ""}</p>`);
}
