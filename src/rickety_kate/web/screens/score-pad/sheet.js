/** A score pad as anyone may look at it: what is next or who won, and the sheet. */

import { face } from "../../shell/faces.js";
import { html } from "../../shell/html.js";
import { icon } from "../../shell/icons.js";
import { useStyles } from "../../shell/loading.js";
import { say, t } from "../../shell/words.js";
import { howWon, sheetTable } from "../../table/sheet.js";
import { verdict } from "../../widgets/pad-list.js";

/** @import {PadState} from "../../link/wire.js" */

useStyles(new URL("./pad.css", import.meta.url));

/** @param {PadState} pad */
export function padHeading(pad) {
  const { next, names, winners, rules } = pad;
  const players = names.map((name) => ({ name }));
  if (!next) {
    return html`<div class="pad-heading won on-felt" role="status">
      <span class="row">${winners.map((seat) => face(players[seat], players))}</span>
      <div><h2>${t("pad-cheer", { verdict: verdict(pad) })}</h2><p>${howWon(pad)}</p></div>
    </div>`;
  }
  const { number, dealer, direction } = next;
  return html`<div class="pad-heading on-felt" role="status">
    ${face(players[dealer], players)}
    <div>
      <h2>${say("pad-deals", { name: html`<bdi>${names[dealer]}</bdi>` })}</h2>
      <p>${rules.deals ? t("pad-deal-of", { number, deals: Math.max(number, rules.deals) }) : t("pad-deal-to", { number, target: rules.target })}</p>
    </div>
    <strong>${direction === "hold" ? t("pad-no-pass") : html`${icon(direction)}${t("pad-pass", { cards: rules.pass_count, direction })}`}</strong>
  </div>`;
}

/** @param {PadState} pad @param {(number: number) => void} [correct] */
export const padSheet = ({ names, sheet, standings }, correct) =>
  sheetTable({ seats: names.map((name) => ({ name })), sheet, standings, correct });
