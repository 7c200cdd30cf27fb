/** All that a table of friends adds to the play screen. */

import { face } from "../../shell/faces.js";
import { html } from "../../shell/html.js";
import { icon } from "../../shell/icons.js";
import { useStyles } from "../../shell/loading.js";
import { Chat } from "./chat.js";
import { Invite, showPrivateLink } from "./invite.js";
import { door, lobby } from "./lobby.js";
import { leaveTable, nameField } from "./membership.js";
import { news } from "./news.js";
import { tableOptions } from "./options.js";
import { Party } from "./party.js";
import { seating } from "./seating.js";
import { TableRules } from "./table-rules.js";

/** @import {TableState} from "../../link/wire.js" */

/** @type {import("../play/addons.js").MakeAddon} */
export default async function friends(table) {
  const [party] = await Promise.all([Party.at(table), useStyles(new URL("./friends.css", import.meta.url))]);
  const parts = { invite: new Invite(party), rules: new TableRules(party), chat: new Chat(party) };
  if (table.state.phase === "lobby") await Promise.all([parts.invite.load(), parts.rules.load()]);

  const showPlayers = () => party.open("Players", () => html`${seating(party)}${nameField(party)}${tableOptions(party)}`);

  return {
    screen() {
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
        ...(canPause ? [/** @type {const} */ ({ place: "menu", icon: paused ? "play" : "pause", label: paused ? "Resume" : "Pause", action: pause })] : []),
        { place: "menu", icon: "link", label: "Invite friends", action: () => parts.invite.open() },
        { place: "menu", icon: "key", label: "Use another device", action: () => showPrivateLink(party, parts.invite) },
        { place: "menu", icon: "close", label: "Leave the table", action: () => leaveTable(party) },
      ];
    },
    // The score sheet covers the panel, so between deals the news goes on the sheet.
    panel: () => (table.shown.phase === "scores" ? null : news(party)),
    result: () => (table.shown.phase === "over" ? tally(table.shown) : null),
    resultActions: () => (table.shown.phase === "scores" ? html`${dealAnyway(party)}${news(party)}` : null),
  };
}

/** For a host who is ready for the next deal while others still read. @param {Party} party */
function dealAnyway(party) {
  const { phase, you, seats } = party.state;
  const waitsOnlyForOthers = you.seat === null || !seats[you.seat].waiting;
  if (phase !== "scores" || !you.host || !waitsOnlyForOthers || party.friends.paused) return null;
  return html`<button class="button" @click=${() => party.act({ type: "next", force: true })}>Deal anyway</button>`;
}

/** Games won by each seat, over this game and the rematches before it. @param {TableState} state */
function tally({ seats }) {
  return html`<section class="party-tally" aria-label="Games won">
    <h3>${icon("trophy")} Games won</h3>
    <ul>
      ${seats.map((seat) => html`<li>${face(seat)}<bdi>${seat.name}</bdi> <strong>${seat.wins}</strong></li>`)}
    </ul>
  </section>`;
}
