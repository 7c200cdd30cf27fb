/** A game with real cards, as the rest of the party watches it. */

import { href } from "../../shell/address.js";
import { html, nothing } from "../../shell/html.js";
import { icon } from "../../shell/icons.js";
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
        ? html`${icon("trophy")} <strong><bdi>${winners.map((seat) => names[seat]).join(" and ")}</bdi> won.</strong>`
        : html`<span class="chip good">Live</span> Deal ${deals + 1} is being played.`}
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
  html`<a class="button small" href=${href(`/score-pad?party=${party.friends.party.id}`)}>${icon("scores")}Score real cards</a>`;
