/** A game with real cards, as the rest of the party watches it. */

import { href } from "../../shell/address.js";
import { html, nothing } from "../../shell/html.js";
import { icon } from "../../shell/icons.js";
import { say, t } from "../../shell/words.js";
import { sheetTable } from "../../table/sheet.js";

/** @import {Party} from "./party.js" */

/** The latest score pad, or nothing. @param {Party} party */
export function livePad(party) {
  const pad = party.details?.pad;
  if (!party.details || !pad) return nothing;
  const { names, members, rows, winners } = pad;
  const standings = {
    sides: names.map((_, seat) => [seat]),
    totals: rows.at(-1)?.totals ?? names.map(() => 0),
    places: names.map((_, seat) => (winners.includes(seat) || !winners.length ? 1 : 2)),
    leaders: winners,
  };
  const deals = party.details.pad_deals;
  const you = party.me ? members.indexOf(party.me.id) : -1;
  return html`<p role="status">
      ${winners.length
        ? html`${icon("trophy")} <strong>${say("party-pad-won", { names: winners.map((seat) => html`<bdi>${names[seat]}</bdi>`) })}</strong>`
        : html`<span class="chip good">${t("party-pad-live")}</span> ${t("party-pad-deal", { number: deals + 1 })}`}
    </p>
    ${sheetTable({
      seats: names.map((name, seat) => ({ name, animal: party.member(members[seat])?.animal })),
      sheet: rows.map((row) => ({ ...row, direction: "hold" })),
      standings,
      you: you < 0 ? null : you,
      first: deals - rows.length + 1,
    })}`;
}

/** @param {Party} party */
export const scoreButton = (party) =>
  html`<a class="button small" href=${href(`/score-pad?party=${party.friends.party.id}`)}>${icon("scores")}${t("party-score-real-cards")}</a>`;
