/** Before the cards: the door, where a guest gives a name, and the lobby behind it. */

import { html } from "../../shell/html.js";
import { icon } from "../../shell/icons.js";
import { page } from "../../shell/page.js";
import { leaveTable, nameField, remember } from "./membership.js";
import { tableOptions } from "./options.js";
import { seating } from "./seating.js";

/** @import {Chat} from "./chat.js" */
/** @import {Invite} from "./invite.js" */
/** @import {Party} from "./party.js" */
/** @import {TableRules} from "./table-rules.js" */

/** @param {Party} party @param {TableRules} rules */
export function door(party, rules) {
  const { phase, seats } = party.state;
  /** @param {SubmitEvent & {target: HTMLFormElement}} event */
  async function join(event) {
    event.preventDefault();
    const name = `${new FormData(event.target).get("name")}`.trim();
    if (await party.act({ type: "join", name })) remember(name);
    scrollTo(0, 0);
  }
  const welcome =
    phase === "over"
      ? "This game has finished, but you can still look in."
      : phase !== "lobby"
        ? "The game is under way. You can watch, and ask the host for a bot’s seat or for your own back."
        : seats.some(({ bot }) => bot)
          ? "There is a seat for you. No account needed."
          : "Every seat is taken, but you can watch and chat.";
  const body = html`<div class="lobby door">
    <form class="panel stack lobby-door" @submit=${join}>
      <h2>You’re invited to Rickety Kate</h2>
      <p class="muted">${welcome}</p>
      ${nameField(party)}
      <button class="button primary large">Join</button>
    </form>
    <section class="panel stack lobby-rules">${rules.view()}<hr />${tableOptions(party)}</section>
    <div class="lobby-seats">${seating(party)}</div>
  </div>`;
  return page({ title: tableName(party), wide: true }, body);
}

/** @param {Party} party @param {{invite: Invite, rules: TableRules, chat: Chat}} parts */
export function lobby(party, { invite, rules, chat }) {
  const { you, seats } = party.state;
  const bots = seats.filter(({ bot }) => bot).length;
  const people = seats.length - bots;
  const company = `${people} ${people === 1 ? "person" : "people"}${bots ? ` and ${bots} ${bots === 1 ? "bot" : "bots"}` : ""}`;
  const body = html`<div class="lobby ${you.host ? "" : "as-guest"}">
      <section class="panel stack lobby-invite"><h2>Invite friends</h2>${invite.view()}</section>
      <div class="lobby-seats"><div class="panel">${nameField(party)}</div>${seating(party)}</div>
      <section class="panel stack lobby-rules">${rules.view()}<hr />${tableOptions(party)}</section>
      <section class="panel stack lobby-chat"><h2>Chat</h2>${chat.view()}${chat.muteButton()}</section>
    </div>
    <div class="lobby-footer">
      ${you.host
        ? html`<span role="status">${company}</span>
            <button class="button primary large" @click=${() => party.act({ type: "start" })}>${icon("play")}Start</button>`
        : html`<span role="status">${icon("clock")} Waiting for <bdi>${party.hostName}</bdi> to start</span>`}
    </div>`;
  const leave = html`<button class="button small" @click=${() => leaveTable(party)}>Leave</button>`;
  return page({ title: you.host ? "Your table" : tableName(party), wide: true, actions: leave }, body);
}

/** @param {Party} party */
function tableName(party) {
  const host = party.member(party.friends.host);
  return host && host.name !== "Host" ? `${host.name}’s table` : "A table of friends";
}
