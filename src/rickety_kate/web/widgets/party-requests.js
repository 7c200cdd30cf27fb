/** What a party needs someone to answer, on whichever of its pages they are: a seat, a person's new device, or their own. */

import { html, nothing } from "../shell/html.js";
import { icon } from "../shell/icons.js";
import { useStyles } from "../shell/loading.js";
import { say, t } from "../shell/words.js";

/**
 * @import {FriendsState, Party as Details, TableState} from "../link/wire.js"
 * @import {Command} from "../shell/session.js"
 * @typedef {{state: TableState, friends: FriendsState, details: Details | null, act(command: Command): unknown}} Attending
 */

useStyles(new URL("./party-requests.css", import.meta.url));

/** @param {Parameters<typeof icon>[0]} picture @param {unknown} words @param {unknown} [buttons] */
export function newsItem(picture, words, buttons = nothing) {
  return html`<div class="party-news">
    <p role="status">${icon(picture)}<span>${words}</span></p>
    <div class="row">${buttons}</div>
  </div>`;
}

/** @param {Attending} party @param {string} label @param {Command} command */
export const commandButton = (party, label, command, kind = "primary") =>
  html`<button class="button small ${kind}" @click=${() => party.act(command)}>${label}</button>`;

/** A member, or one who has left. @param {Attending} party @param {number | null} id */
export const anyone = ({ friends, details }, id) => [...friends.members, ...(details?.former ?? [])].find((each) => each.id === id);

/** Whether this player is a host who may remove or merge a person: a stand-in may not touch the host by right. @param {Attending} party @param {number} id */
export const rulesOver = ({ state: { you }, friends }, id) => you.host && !(you.stand_in && id === friends.party.founder);

/** The most pressing, or null. @param {Attending} party */
export function request(party) {
  return newDevice(party) ?? claim(party) ?? (party.state.you.host ? seatRequest(party) : null) ?? ownClaim(party);
}

/** @param {Attending} party */
function newDevice(party) {
  const device = party.details?.devices.find(({ is_new }) => is_new);
  if (!device) return null;
  return newsItem("warning", say(device.how === "link" ? "devices-new-by-link" : "devices-new-by-host"), [
    commandButton(party, t("devices-keep"), { type: "keep_device", device: device.id }, ""),
    commandButton(party, t("devices-remove-it"), { type: "remove_device", device: device.id }, "danger"),
  ]);
}

/** @param {Attending} party */
function claim(party) {
  const { member } = party.state.you;
  const asker = party.friends.members.find(({ id, can_allow }) => member !== null && can_allow === member && id !== member);
  const person = anyone(party, asker?.claims ?? null);
  if (!asker || !person) return null;
  const isMe = person.id === member;
  const hasLeft = !party.friends.members.some(({ id }) => id === person.id);
  return newsItem("key", isMe ? say("party-claims-you") : say(hasLeft ? "party-claims-former" : "party-claim", { name: person.name }), [
    commandButton(party, t("party-allow"), { type: "recognise", member: asker.id, person: person.id }, isMe ? "" : "primary"),
    commandButton(party, t(isMe ? "party-not-me" : "party-not-now"), { type: "decline", member: asker.id }, ""),
  ]);
}

/** @param {Attending} party */
function seatRequest(party) {
  const { members } = party.friends;
  const asker = members.find(({ asks, claims }) => asks !== null && claims === null);
  if (!asker || asker.asks === null) return null;
  const { bot, name, member } = party.state.seats[asker.asks];
  const sitter = members.find(({ id }) => id === member);
  const mayBeSitter = sitter && !sitter.there && rulesOver(party, sitter.id);
  return newsItem("people", say(bot ? "party-asks-for-bots-seat" : "party-asks-for-persons-seat", { asker: asker.name, sitter: name }), [
    commandButton(party, t("party-allow"), { type: "give_seat", member: asker.id, seat: asker.asks }),
    mayBeSitter ? commandButton(party, t("party-it-is", { name }), { type: "recognise", member: asker.id, person: sitter.id }, "") : nothing,
    commandButton(party, t("party-not-now"), { type: "decline", member: asker.id }, ""),
  ]);
}

/** @param {Attending} party */
function ownClaim(party) {
  const { you } = party.state;
  const me = party.friends.members.find(({ id }) => id === you.member);
  const person = anyone(party, me?.claims ?? null);
  if (!me || !person) return null;
  const { name } = person;
  const cancel = commandButton(party, t("shell-cancel"), { type: "ask_to_be", member: null }, "");
  if (me.can_allow === person.id) return newsItem("clock", t("party-claim-waits-for-them", { name }), cancel);
  if (me.can_allow !== me.id) {
    const allower = anyone(party, me.can_allow)?.name ?? t("party-the-host");
    return newsItem("clock", t("party-claim-waits", { name, allower }), cancel);
  }
  if (you.stand_in) return newsItem("clock", t("party-claim-of-stand-in", { name }), cancel);
  const allow = commandButton(party, t("party-allow"), { type: "recognise", member: me.id, person: person.id });
  return newsItem("key", t("party-claim-of-host", { name }), [allow, cancel]);
}
