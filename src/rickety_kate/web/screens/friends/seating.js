/** Who sits where, drawn round a table, and who is watching. */

import { html, nothing, repeat } from "../../shell/html.js";
import { icon } from "../../shell/icons.js";
import { levelOf } from "../../shell/names.js";
import { playerName, say, t } from "../../shell/words.js";
import { hasPartners, sideOf } from "../../table/sheet.js";
import { botOptions } from "../../widgets/bot-options.js";
import { isMuted } from "./mutes.js";
import { offerActions, seatActions, watcherActions } from "./seat-actions.js";
import { seatCount } from "./seat-count.js";

/** @import {MemberState, SeatState} from "../../link/wire.js" */
/** @import {Party} from "./party.js" */

/** @param {Party} party */
export function seating(party) {
  const { seats, you, phase, standings } = party.state;
  const sides = standings.sides.map((side) => t("seating-side", { names: side.map((at) => seats[at].name) }));
  // The lobby stays still while people change places; in play it matches the table.
  const bottom = phase === "lobby" ? 0 : (you.seat ?? 0);
  /** @param {SeatState} seat @param {number} at */
  const place = (seat, at) => {
    const angle = (2 * Math.PI * (at - bottom)) / seats.length;
    return html`<li data-side=${hasPartners(standings) ? sideOf(standings, at) : nothing} .style=${`--x:${(-Math.sin(angle)).toFixed(3)};--y:${Math.cos(angle).toFixed(3)}`}>${plate(party, seat, at)}</li>`;
  };
  const { watchers, leftOut } = party;
  return html`<div class="ring on-felt">
    <ol aria-label=${t("seating-seats")}>
      ${repeat(seats, ({ member }, at) => member ?? -1 - at, place)}
    </ol>
    ${hasPartners(standings) ? html`<p class="ring-help">${t("seating-partners", { sides })}</p>` : nothing}
    ${leftOut.length ? html`<p class="ring-help">${t("seating-left-out", { names: leftOut.map(({ name }) => name) })}</p>` : nothing}
    ${watchers.length
      ? html`<div class="ring-watchers">
          <span class="muted">${icon("eye")} ${t("seating-watching")}</span>${watchers.map((each) => watcher(party, each))}
        </div>`
      : nothing}
    ${you.host && phase === "lobby" ? seatCount(party) : nothing}
    ${party.me ? html`<p class="ring-help muted">${help(party)}</p>` : nothing}
  </div>`;
}

/** @param {Party} party */
function help({ state: { you, phase } }) {
  if (phase === "lobby") {
    return you.host ? t("seating-help-lobby-host") : t("seating-help-lobby");
  }
  return you.host ? t("seating-help-host") : t("seating-help");
}

/** @param {Party} party @param {SeatState} seat @param {number} at */
function plate(party, seat, at) {
  const actions = () => seatActions(party, at);
  const content = html`${party.face(seat)}<bdi>${playerName(seat.name)}</bdi>`;
  const classes = `ring-player ${seat.connected ? "" : "away"}`;
  return html`${actions().length
    ? html`<button class=${classes} aria-haspopup="dialog" @click=${() => offerActions(party, playerName(seat.name), actions)}>${content}</button>`
    : html`<div class=${classes}>${content}</div>`}
  ${seat.bot ? level(party, seat, at) : standing(party, seat)}`;
}

/** @param {Party} party @param {SeatState} seat @param {number} at */
function level(party, { name, bot }, at) {
  const { you, phase } = party.state;
  if (!you.host || phase === "over") return html`<span class="chip">${icon("bot")}${t("shell-bot", { level: levelOf(bot ?? "") })}</span>`;
  /** @param {{target: HTMLSelectElement}} event */
  const choose = ({ target }) => party.act({ type: "level", seat: at, level: target.value });
  return html`<select aria-label=${t("seating-level-of", { name })} @change=${choose}>
    ${botOptions([...party.offer.levels, ...party.offer.bots], bot)}
  </select>`;
}

/** @param {Party} party @param {SeatState} seat */
function standing({ state, friends }, { member, connected, stand_in }) {
  if (stand_in) return html`<span class="chip bad">${icon("bot")}${t("seating-bot-playing")}</span>`;
  if (!connected) return html`<span class="chip bad">${icon("offline")}${t("seating-away")}</span>`;
  const isYou = member === state.you.member;
  const silenced = member !== null && isMuted(state, member);
  if (member === friends.host && !silenced) return html`<span class="chip gold">${icon("crown")}${isYou ? t("seating-you-host") : t("seating-host")}</span>`;
  const hasHints = !friends.aids && friends.members.some(({ id, aids }) => id === member && aids);
  const word = silenced ? t("seating-muted") : hasHints ? t("seating-has-hints") : isYou ? t("seating-you") : t("seating-here");
  return html`<span class="chip good">${icon(silenced ? "muted" : hasHints ? "hint" : "check")}${word}</span>`;
}

/** @param {Party} party @param {MemberState} member */
function watcher(party, { id, name, connected, animal }) {
  const actions = () => watcherActions(party, id);
  const notes = [
    ...(id === party.state.you.member ? [t("seating-note-you")] : []),
    ...(id === party.friends.host ? [t("seating-note-host")] : []),
    ...(connected ? [] : [t("seating-note-away")]),
  ];
  const who = html`<bdi>${playerName(name)}</bdi>`;
  const content = html`${party.face({ name, animal })}<span>${notes.length ? say("seating-watcher", { name: who, notes }) : who}</span>`;
  return actions().length
    ? html`<button class="ring-watcher" aria-haspopup="dialog" @click=${() => offerActions(party, name, actions)}>${content}</button>`
    : html`<span class="ring-watcher">${content}</span>`;
}
