/** Who sits where, drawn round a table, and who is watching. */

import { capitalise } from "../../shell/controls.js";
import { html, live, nothing, repeat } from "../../shell/html.js";
import { icon } from "../../shell/icons.js";
import { hasPartners, sideOf } from "../../table/sheet.js";
import { isMuted } from "./mutes.js";
import { offerActions, seatActions, watcherActions } from "./seat-actions.js";
import { seatCount } from "./seat-count.js";

/** @import {MemberState, SeatState} from "../../link/wire.js" */
/** @import {Party} from "./party.js" */

/** @param {Party} party */
export function seating(party) {
  const { seats, you, phase, standings } = party.state;
  const pairs = standings.sides.map((side) => side.map((at) => seats[at].name).join(" and "));
  // The lobby stays still while people change places; in play it matches the table.
  const bottom = phase === "lobby" ? 0 : (you.seat ?? 0);
  /** @param {SeatState} seat @param {number} at */
  const place = (seat, at) => {
    const angle = (2 * Math.PI * (at - bottom)) / seats.length;
    return html`<li data-side=${hasPartners(standings) ? sideOf(standings, at) : nothing} .style=${`--x:${(-Math.sin(angle)).toFixed(3)};--y:${Math.cos(angle).toFixed(3)}`}>${plate(party, seat, at)}</li>`;
  };
  const { watchers } = party;
  return html`<div class="ring on-felt">
    <ol aria-label="Seats, clockwise">
      ${repeat(seats, ({ member, name }) => member ?? name, place)}
    </ol>
    ${hasPartners(standings) ? html`<p class="ring-help">Partners sit opposite: ${pairs.join("; ")}.</p>` : nothing}
    ${watchers.length
      ? html`<div class="ring-watchers">
          <span class="muted">${icon("eye")} Watching</span>${watchers.map((each) => watcher(party, each))}
        </div>`
      : nothing}
    ${you.host && phase === "lobby" ? seatCount(party) : nothing}
    ${party.me ? html`<p class="ring-help muted">${help(party)}</p>` : nothing}
  </div>`;
}

/** @param {Party} party */
function help({ state: { you, phase } }) {
  if (phase === "lobby") {
    return you.host ? "Friends replace the bots as they join. Tap anyone to move them, allow them hints or remove them." : "Tap a bot to sit in its seat.";
  }
  return you.host ? "Tap anyone to hand over their seat, mute them or remove them." : "Tap a player to mute them.";
}

/** @param {Party} party @param {SeatState} seat @param {number} at */
function plate(party, seat, at) {
  const actions = () => seatActions(party, at);
  const content = html`${party.face(seat)}<bdi>${seat.name}</bdi>`;
  const classes = `ring-player ${seat.connected ? "" : "away"}`;
  return html`${actions().length
    ? html`<button class=${classes} aria-haspopup="dialog" @click=${() => offerActions(party, seat.name, actions)}>${content}</button>`
    : html`<div class=${classes}>${content}</div>`}
  ${seat.bot ? level(party, seat, at) : standing(party, seat)}`;
}

/** @param {Party} party @param {SeatState} seat @param {number} at */
function level(party, { name, bot }, at) {
  const { you, phase } = party.state;
  if (!you.host || phase === "over") return html`<span class="chip">${icon("bot")}${capitalise(bot ?? "")} bot</span>`;
  /** @param {{target: HTMLSelectElement}} event */
  const choose = ({ target }) => party.act({ type: "level", seat: at, level: target.value });
  return html`<select aria-label="Level of ${name}" @change=${choose}>
    ${[...party.offer.levels, ...party.offer.bots].map(
      (each) => html`<option value=${each} .selected=${live(each === bot)}>${capitalise(each)} bot</option>`,
    )}
  </select>`;
}

/** @param {Party} party @param {SeatState} seat */
function standing({ state, friends }, { member, connected, stand_in }) {
  if (stand_in) return html`<span class="chip bad">${icon("bot")}Bot playing</span>`;
  if (!connected) return html`<span class="chip bad">${icon("offline")}Away</span>`;
  const isYou = member === state.you.member;
  const silenced = member !== null && isMuted(state, member);
  if (member === friends.host && !silenced) return html`<span class="chip gold">${icon("crown")}${isYou ? "You, host" : "Host"}</span>`;
  const hasHints = !friends.aids && friends.members.some(({ id, aids }) => id === member && aids);
  const word = silenced ? "Muted" : hasHints ? "Has hints" : isYou ? "You" : "Here";
  return html`<span class="chip good">${icon(silenced ? "muted" : hasHints ? "hint" : "check")}${word}</span>`;
}

/** @param {Party} party @param {MemberState} member */
function watcher(party, { id, name, connected, animal }) {
  const actions = () => watcherActions(party, id);
  const notes = [id === party.state.you.member && "you", id === party.friends.host && "host", !connected && "away"].filter(Boolean);
  const content = html`${party.face({ name, animal })}<span><bdi>${name}</bdi>${notes.length ? ` (${notes.join(", ")})` : ""}</span>`;
  return actions().length
    ? html`<button class="ring-watcher" aria-haspopup="dialog" @click=${() => offerActions(party, name, actions)}>${content}</button>`
    : html`<span class="ring-watcher">${content}</span>`;
}
