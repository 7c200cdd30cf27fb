/** The one thing about the people at a table that most needs this player's attention during play. */

import { html, nothing } from "../../shell/html.js";
import { icon } from "../../shell/icons.js";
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
  return item("people", html`<strong>${asker.name}</strong> asks for ${seat.name}’s seat${seat.bot ? "" : ", and would see their cards"}.`, [
    button(party, "Allow", { type: "give_seat", member: asker.id, seat: asker.asks }),
    seat.member === null ? nothing : button(party, `It’s ${seat.name}`, { type: "recognise", member: asker.id, person: seat.member }, ""),
    button(party, "Not now", { type: "decline", member: asker.id }, ""),
  ]);
}

/** @param {Party} party */
function claim(party) {
  const asker = party.friends.members.find(({ id, claims }) => claims !== null && id !== party.me?.id);
  const person = party.member(asker?.claims ?? null);
  if (!asker || !person) return null;
  return item("key", html`Someone on a new device says they are <strong>${person.name}</strong>, and would see ${person.name}’s cards.`, [
    button(party, "Allow", { type: "recognise", member: asker.id, person: person.id }),
    button(party, "Not now", { type: "decline", member: asker.id }, ""),
  ]);
}

/** @param {Party} party */
function ownClaim(party) {
  const person = party.member(party.me?.claims ?? null);
  if (!person) return null;
  const who = party.state.you.host || person.id === party.friends.host ? "the host" : party.hostName;
  return item("clock", `Waiting for ${who} to say that you are ${person.name}.`, button(party, "Cancel", { type: "ask_to_be", member: null }, ""));
}

/** @param {Party} party */
function paused(party) {
  if (!party.friends.paused) return null;
  return party.state.you.host
    ? item("pause", html`<strong>The game is paused.</strong>`, button(party, "Resume", { type: "pause", paused: false }))
    : item("pause", html`<strong>The game is paused</strong> until ${party.hostName} resumes it.`);
}

/** @param {Party} party */
function standIn(party) {
  const { seats, you } = party.state;
  if (you.seat === null || !seats[you.seat].stand_in) return null;
  return item("bot", html`<strong>A bot is playing for you.</strong>`, button(party, "I’m back", { type: "resume" }));
}

/** @param {Party} party */
function dropout(party) {
  const away = party.state.seats.find(({ connected, stand_in, waiting }) => waiting && !connected && !stand_in);
  if (!away) return null;
  const { wait } = party.friends;
  if (party.member(away.member)?.reading) return item("clock", html`<strong>${away.name} is on the way</strong> from the last game. The deal waits.`);
  return item(
    "offline",
    html`<strong>${away.name} is away.</strong> ${wait ? "The table is waiting." : "A bot will step in."}`,
    button(party, wait ? "Let a bot play" : "Wait instead", { type: "configure", wait: !wait }, ""),
  );
}

/** @param {Party} party */
function watching(party) {
  const { seats, you } = party.state;
  if (you.seat !== null || !party.me) return null;
  const { asks } = party.me;
  if (asks !== null) {
    const cancel = button(party, "Cancel", { type: "ask_seat", seat: null }, "");
    return item("clock", `You have asked ${party.hostName} for ${seats[asks].name}’s seat.`, cancel);
  }
  const open = [...seats.entries()].filter(([, seat]) => isOpenSeat(seat) || isNamesake(party, seat));
  const isEmpty = seats.every((seat) => isOpenSeat(seat) || seat.stand_in);
  const note = isEmpty ? "Play waits until a player is back." : "";
  return item(
    "eye",
    html`<strong>You are watching.</strong> ${note} ${open.length ? `${you.host ? "Take" : "Ask for"} a seat:` : ""}`,
    open.map(
      ([at, { name }]) =>
        html`<button class="button small" aria-label="${name}’s seat" @click=${() => askFor(party, at)}>${name}</button>`,
    ),
  );
}
