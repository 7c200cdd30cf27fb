/** The one thing about the people at a table that most needs this player's attention during play. */

import { html, nothing } from "../../shell/html.js";
import { icon } from "../../shell/icons.js";
import { say, t } from "../../shell/words.js";
import { askFor, isNamesake, isOpenSeat } from "./seat-actions.js";

/** @import {Command} from "../../shell/session.js" */
/** @import {Party} from "./party.js" */

/** @param {Party} party */
export function news(party) {
  if (party.state.phase === "over") return null;
  // A host often pauses for someone who has lost their link, and who must still be able to ask for their seat.
  const rest = party.state.you.host
    ? (paused(party) ?? standIn(party) ?? dropout(party) ?? watching(party))
    : (watching(party) ?? paused(party) ?? standIn(party));
  return request(party) ?? rest;
}

/** Someone wants a seat, or to be known on a new device: for the host to answer, or for the asker to wait. @param {Party} party */
export function request(party) {
  return (party.state.you.host ? (claim(party) ?? seatRequest(party)) : null) ?? ownClaim(party);
}

/** @param {Parameters<typeof icon>[0]} picture @param {unknown} words @param {unknown} [buttons] */
function item(picture, words, buttons = nothing) {
  return html`<div class="party-news">
    <p role="status">${icon(picture)}<span>${words}</span></p>
    <div class="row">${buttons}</div>
  </div>`;
}

/** @param {Party} party @param {string} label @param {Command} command */
const button = (party, label, command, kind = "primary") =>
  html`<button class="button small ${kind}" @click=${() => party.act(command)}>${label}</button>`;

/** @param {Party} party */
function seatRequest(party) {
  const asker = party.friends.members.find(({ asks, claims }) => asks !== null && claims === null);
  if (!asker || asker.asks === null) return null;
  const seat = party.state.seats[asker.asks];
  return item("people", say(seat.bot ? "party-asks-for-bots-seat" : "party-asks-for-persons-seat", { asker: asker.name, sitter: seat.name }), [
    button(party, t("party-allow"), { type: "give_seat", member: asker.id, seat: asker.asks }),
    seat.member === null ? nothing : button(party, t("party-it-is", { name: seat.name }), { type: "recognise", member: asker.id, person: seat.member }, ""),
    button(party, t("party-not-now"), { type: "decline", member: asker.id }, ""),
  ]);
}

/** @param {Party} party */
function claim(party) {
  const asker = party.friends.members.find(({ id, claims }) => claims !== null && id !== party.me?.id);
  const person = party.member(asker?.claims ?? null);
  if (!asker || !person) return null;
  return item("key", say("party-claim", { name: person.name }), [
    button(party, t("party-allow"), { type: "recognise", member: asker.id, person: person.id }),
    button(party, t("party-not-now"), { type: "decline", member: asker.id }, ""),
  ]);
}

/** @param {Party} party */
function ownClaim(party) {
  const person = party.member(party.me?.claims ?? null);
  if (!person) return null;
  const { name } = person;
  const words = party.state.you.host || person.id === party.friends.host ? t("party-claim-waits-for-host", { name }) : t("party-claim-waits", { name, allower: party.hostName });
  return item("clock", words, button(party, t("shell-cancel"), { type: "ask_to_be", member: null }, ""));
}

/** @param {Party} party */
function paused(party) {
  if (!party.friends.paused) return null;
  return party.state.you.host
    ? item("pause", say("party-paused"), button(party, t("party-resume"), { type: "pause", paused: false }))
    : item("pause", say("party-paused-by", { host: party.hostName }));
}

/** @param {Party} party */
function standIn(party) {
  const { seats, you } = party.state;
  if (you.seat === null || !seats[you.seat].stand_in) return null;
  return item("bot", say("party-bot-plays-for-you"), button(party, t("party-back"), { type: "resume" }));
}

/** @param {Party} party */
function dropout(party) {
  const away = party.state.seats.find(({ connected, stand_in, waiting }) => waiting && !connected && !stand_in);
  if (!away) return null;
  const { wait } = party.friends;
  if (party.member(away.member)?.reading) return item("clock", say("party-on-the-way", { name: away.name }));
  return item(
    "offline",
    say(wait ? "party-away-table-waits" : "party-away-bot-steps-in", { name: away.name }),
    button(party, wait ? t("party-let-a-bot-play") : t("party-wait-instead"), { type: "configure", wait: !wait }, ""),
  );
}

/** @param {Party} party */
function watching(party) {
  const { seats, you } = party.state;
  if (you.seat !== null || !party.me) return null;
  const { asks } = party.me;
  if (asks !== null) {
    const cancel = button(party, t("shell-cancel"), { type: "ask_seat", seat: null }, "");
    return item("clock", t("party-you-asked", { host: party.hostName, sitter: seats[asks].name }), cancel);
  }
  const open = [...seats.entries()].filter(([, seat]) => isOpenSeat(seat) || isNamesake(party, seat));
  const isEmpty = seats.every((seat) => isOpenSeat(seat) || seat.stand_in);
  const note = isEmpty ? t("party-nobody-playing") : "";
  return item(
    "eye",
    html`${say("party-watching")} ${note} ${open.length ? t(you.host ? "party-take-a-seat" : "party-ask-for-a-seat") : ""}`,
    open.map(
      ([at, { name }]) =>
        html`<button class="button small" aria-label=${t("party-seat-of", { name })} @click=${() => askFor(party, at)}>${name}</button>`,
    ),
  );
}
