/** The score sheet of the game at this table. */

import { openDialog } from "../../shell/dialog.js";
import { html } from "../../shell/html.js";
import { hasPartners, sheetTable } from "../../table/sheet.js";
import { isWholeGame, reader } from "./announcements.js";
import { hidesPoints } from "./scene.js";

/** @import {Dealt} from "../../shell/session.js" */

/** @param {Dealt} state */
export function scoreSheet(state) {
  const { seats, sheet, standings, deal, phase, totals_at_start } = state;
  const isScored = phase === "scores" || phase === "over";
  const first = deal.number - sheet.length + Number(isScored);
  return sheetTable({ seats, sheet, standings, you: reader(state), first, start: totals_at_start, soFar: isScored || hidesPoints(state) ? null : deal.points });
}

/** @param {Dealt} state */
export function showScores(state) {
  const { deals, target } = state.rules;
  const end = deals ? `after deal ${deals}` : `when ${hasPartners(state.standings) ? "a side" : "someone"} reaches ${target}`;
  const aim = isWholeGame(state) ? `The lowest total wins ${end}.` : "Only this deal is played.";
  openDialog("Scores", () => html`${scoreSheet(state)}<p class="muted">${aim}</p>`);
}
