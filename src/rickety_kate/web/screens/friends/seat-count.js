/** Seats for more players or fewer. If a person has to give one up, the host says who. */

import { html } from "../../shell/html.js";
import { icon } from "../../shell/icons.js";
import { playerName, t } from "../../shell/words.js";

/** @import {Party} from "./party.js" */

const [FEWEST, MOST] = [3, 6];

/**
 * The members who are to watch, once there are only so many seats; or null if the host thinks again.
 * @param {Party} party @param {number} players
 */
export async function whoWatches(party, players) {
  /** @type {number[]} */
  const chosen = [];
  const seated = () => party.friends.members.filter(({ id, seat }) => seat !== null && !chosen.includes(id));
  while (seated().length > players) {
    const { closed } = party.open(
      t("seating-who-sits-out"),
      ({ close }) =>
        html`<p>${t("seating-too-few", { seats: players, people: seated().length })}</p>
          <div class="party-actions">
            ${seated().map((member) => html`<button class="button" @click=${() => close(member.id)}>${party.face(member)}<bdi>${playerName(member.name)}</bdi></button>`)}
          </div>`,
    );
    const id = await closed;
    if (id === null) return null;
    chosen.push(id);
  }
  return chosen;
}

/** @param {Party} party */
export function seatCount(party) {
  const count = party.state.seats.length;
  /** @param {number} players */
  async function change(players) {
    const unseat = await whoWatches(party, players);
    if (unseat) party.act({ type: "seats", players, unseat });
  }
  const waiting = party.watchers.find(({ connected }) => connected);
  return html`<div class="ring-count">
    <button class="button small" ?disabled=${count <= FEWEST} @click=${() => change(count - 1)}>${t("seating-take-away")}</button>
    <button class="button small ${waiting && count < MOST ? "primary" : ""}" ?disabled=${count >= MOST} @click=${() => change(count + 1)}>
      ${icon("add")}${t("seating-add")}
    </button>
  </div>`;
}
