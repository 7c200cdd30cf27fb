/** All that a table of friends adds to the play screen. */

import { html } from "../../shell/html.js";
import { icon } from "../../shell/icons.js";
import { useStyles } from "../../shell/loading.js";
import { toastError } from "../../shell/toast.js";
import { Chat } from "./chat.js";
import { Invite, showPrivateLink } from "./invite.js";
import { Ladder } from "./ladder.js";
import { door, lobby } from "./lobby.js";
import { leaveTable, self } from "./membership.js";
import { news, request } from "./news.js";
import { nextGame, Onward } from "./onward.js";
import { tableOptions } from "./options.js";
import { Party } from "./party.js";
import { livePad, scoreButton } from "./real-cards.js";
import { seating } from "./seating.js";
import { TableRules } from "./table-rules.js";

/** @type {import("../../table/addons.js").MakeAddon} */
export default async function friends(table) {
  const [party] = await Promise.all([Party.at(table), useStyles(new URL("./friends.css", import.meta.url))]);
  const parts = { invite: new Invite(party), rules: new TableRules(party), chat: new Chat(party), ladder: new Ladder(party) };
  const onward = new Onward(party);
  if (table.state.phase === "lobby") await Promise.all([parts.invite.load(), parts.rules.load()]);

  const showPlayers = () => party.open("Players", () => html`${seating(party)}${self(party)}${tableOptions(party)}`);

  const showPad = () => party.open("Real cards", () => html`${livePad(party)}${scoreButton(party)}`);

  return {
    screen() {
      if (onward.isLeaving()) return html`<p class="visually-hidden" role="status">Finding the party</p>`;
      if (!party.me) return door(party, parts.rules);
      return table.shown.phase === "lobby" ? lobby(party, parts) : null;
    },
    tools() {
      const { paused } = party.friends;
      const canPause = party.state.you.host && party.state.phase !== "over";
      const pause = () => party.act({ type: "pause", paused: !paused });
      return [
        { place: "bar", icon: "chat", label: "Chat", badge: parts.chat.unread || undefined, action: () => parts.chat.open() },
        { place: "menu", icon: "people", label: "Players", action: showPlayers },
        { place: "menu", icon: "trophy", label: "Ladder", action: () => parts.ladder.open() },
        { place: "menu", icon: "scores", label: "Real cards", action: showPad },
        ...(canPause ? [/** @type {const} */ ({ place: "menu", icon: paused ? "play" : "pause", label: paused ? "Resume" : "Pause", action: pause })] : []),
        { place: "menu", icon: "link", label: "Invite friends", action: () => parts.invite.open() },
        { place: "menu", icon: "key", label: "Use another device", action: () => showPrivateLink(party, parts.invite) },
        { place: "menu", icon: "close", label: "Leave the table", action: () => leaveTable(party) },
      ];
    },
    // The score sheet covers the panel, so between deals the news goes on the sheet.
    panel: () => (table.shown.phase === "scores" ? null : news(party)),
    result: () => (table.shown.phase === "over" ? tally(party, parts.ladder) : null),
    resultActions: () => (table.shown.phase === "scores" ? html`${dealAnyway(party)}${news(party)}` : afterTheGame(party)),
  };
}

/** For a host who is ready for the next deal while others still read. @param {Party} party */
function dealAnyway(party) {
  const { phase, you, seats } = party.state;
  const waitsOnlyForOthers = you.seat === null || !seats[you.seat].waiting;
  if (phase !== "scores" || !you.host || !waitsOnlyForOthers || party.friends.paused) return null;
  return html`<button class="button" @click=${() => party.act({ type: "next", force: true })}>Deal anyway</button>`;
}

/** @param {Party} party */
function afterTheGame(party) {
  const { phase, rematch, you } = party.state;
  if (phase !== "over" || rematch) return null;
  const toLobby = () => nextGame(party).catch(toastError);
  return html`${you.host ? html`<button class="button" title="Change the seats or the rules first" @click=${toLobby}>${icon("people")}Lobby</button>` : null}
  ${request(party)}`;
}

/** Games won this season by those who have just played. @param {Party} party @param {Ladder} ladder */
function tally(party, ladder) {
  const { seats } = party.table.shown;
  return html`<section class="party-tally" aria-label="Games won">
    <div class="party-heading">
      <h3>${icon("trophy")} Games won</h3>
      <button class="button quiet small" @click=${() => ladder.open()}>Ladder</button>
    </div>
    <ul>
      ${seats.map((seat) => html`<li>${party.face(seat)}<bdi>${seat.name}</bdi> <strong>${seat.wins}</strong></li>`)}
    </ul>
  </section>`;
}
