/** The score sheet of the game at this table. */

import { openDialog } from "../../shell/dialog.js";
import { html, nothing } from "../../shell/html.js";
import { gap, t } from "../../shell/words.js";
import { hasPartners, sheetTable } from "../../table/sheet.js";
import { hidesPoints } from "../../table/table.js";
import { isWholeGame, reader } from "./announcements.js";
import { kittyFigure } from "./kitty.js";
import { takings } from "./scene.js";

/** @import {Dealt} from "../../shell/session.js" */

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
  return kitty ? kittyFigure(state, kitty, !isScored) : nothing;
}

/** How the game ends. @param {Dealt} state */
function aim(state) {
  if (!isWholeGame(state)) return t("play-one-deal");
  const { deals, target, exact_target, rebate } = state.rules;
  const sentences = [
    deals ? t("play-ends-after", { deals }) : t("play-ends-at", { target, hasPartners: hasPartners(state.standings) }),
    !deals && ["halves", "zeroes", "wins"].includes(exact_target) && t("play-landing", { target, landing: exact_target }),
    rebate && t("play-rebate", { rebate }),
  ];
  return sentences.filter(Boolean).join(gap());
}

/** @param {Dealt} state */
export function showScores(state) {
  openDialog(t("play-scores"), () => html`${scoreSheet(state)}${lastKitty(state)}<p class="muted">${aim(state)}</p>`);
}
