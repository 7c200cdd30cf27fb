/** What this player may do about one seat or one person, and the dialog that offers it. */

import { confirmDialog } from "../../shell/dialog.js";
import { html } from "../../shell/html.js";
import { icon } from "../../shell/icons.js";
import { t } from "../../shell/words.js";
import { rulesOver } from "../../widgets/party-requests.js";
import { isMuted, mute } from "./mutes.js";
import { isCalled } from "./same-person.js";

/** @import {MemberState, SeatState} from "../../link/wire.js" */
/** @import {Command} from "../../shell/session.js" */
/** @import {Party} from "./party.js" */
/** @typedef {{picture: Parameters<typeof icon>[0], label: string, run(): unknown, danger?: boolean}} Action */

/** Whether a latecomer may ask for it: a bot's, or that of someone who is away. @param {SeatState} seat */
export const isOpenSeat = (seat) => Boolean(seat.bot) || !seat.connected;

/** Whether this player is "Bob 2" and the seat is Bob's, as when Bob joins from a new device. @param {Party} party @param {SeatState} seat */
export const isNamesake = (party, seat) => !seat.bot && isCalled(party.me?.name ?? "", seat.name);

/** @param {Party} party @param {number} at */
export function askFor(party, at) {
  const { host, member } = party.state.you;
  return party.act(host && member !== null ? { type: "give_seat", member, seat: at } : { type: "ask_seat", seat: at });
}

/** @param {Party} party @param {number} at @returns {Action[]} */
export function seatActions(party, at) {
  const { seats, you, phase, standings } = party.state;
  const seat = seats[at];
  const sitter = party.member(seat?.member);
  if (!seat || !party.me) return [];
  /** @type {Action[]} */
  const actions = [];
  const inLobby = phase === "lobby";
  if (inLobby ? seat.bot : phase !== "over" && you.seat === null && isOpenSeat(seat)) {
    const label = inLobby || you.host ? t("seating-sit") : t("seating-ask");
    actions.push({ picture: "down", label, run: () => askFor(party, at) });
  }
  if (you.host && inLobby) {
    const side = standings.sides.find((each) => each.includes(at)) ?? [];
    const opposite = side.find((each) => each !== at);
    for (const [b, other] of seats.entries()) {
      if (opposite !== undefined && !side.includes(b)) actions.push(command(party, "heart", t("seating-partner-with", { name: other.name }), { type: "swap", a: opposite, b }));
    }
    for (const [b, other] of seats.entries()) {
      if (b !== at) actions.push(command(party, "retry", t("seating-swap-with", { name: other.name }), { type: "swap", a: at, b }));
    }
  }
  if (you.host && canReassign(party, seat)) {
    for (const { id, name } of party.watchers.filter((watcher) => watcher !== party.me)) {
      actions.push(command(party, "people", t("seating-give-to", { name }), { type: "give_seat", member: id, seat: at }));
    }
    if (sitter) actions.push(command(party, "bot", t("seating-give-to-bot"), { type: "give_seat", member: sitter.id, seat: null }));
  }
  return sitter ? [...actions, ...personActions(party, sitter)] : actions;
}

/** @param {Party} party @param {MemberState["id"]} id @returns {Action[]} */
export function watcherActions(party, id) {
  const watcher = party.member(id);
  if (!watcher || !party.me) return [];
  const seats = [...party.state.seats.entries()].filter(([, seat]) => party.state.you.host && canReassign(party, seat));
  return [
    ...seats.map(([at, { name }]) => command(party, "people", t("seating-in-place-of", { name }), { type: "give_seat", member: id, seat: at })),
    ...personActions(party, watcher),
  ];
}

/** @param {Party} party @param {string} name @param {() => Action[]} actions asked again as the table changes */
export function offerActions(party, name, actions) {
  /** @param {Action} action */
  const button = ({ picture, label, run, danger }) => {
    const choose = () => {
      dialog.close();
      run();
    };
    return html`<button class="button ${danger ? "danger" : ""}" @click=${choose}>${icon(picture)}${label}</button>`;
  };
  const dialog = party.open(name, () => html`<div class="party-actions">${actions().map(button)}</div>`);
}

/** @param {Party} party @param {SeatState} seat */
function canReassign({ state: { phase } }, seat) {
  return phase === "lobby" || (phase !== "over" && (isOpenSeat(seat) || Boolean(seat.stand_in)));
}

/** @param {Party} party @param {MemberState} person @returns {Action[]} */
function personActions(party, { id, name, aids, seat }) {
  const { state } = party;
  const label = t(aids ? "seating-stop-hints" : "seating-allow-hints", { name });
  const hints = state.you.host && !party.friends.aids ? [command(party, "hint", label, { type: "allow_aids", member: id, allowed: !aids })] : [];
  if (id === state.you.member) return hints;
  const mayBeMe = !state.you.host && (state.phase === "lobby" || state.you.seat === null || seat === null);
  const silenced = isMuted(state, id);
  function toggleMute() {
    mute(state, id, !silenced);
    party.redraw();
  }
  async function remove() {
    const question = t("seating-remove-detail", { name });
    if (await confirmDialog(t("seating-remove-title", { name }), question, t("seating-remove-yes"))) party.act({ type: "remove", member: id });
  }
  /** @type {Action} */
  const removal = { picture: "close", label: t("seating-remove", { name }), run: remove, danger: true };
  return [
    { picture: silenced ? "sound" : "muted", label: t(silenced ? "seating-unmute" : "seating-mute", { name }), run: toggleMute },
    ...(mayBeMe ? [command(party, "key", t("seating-i-am", { name }), { type: "ask_to_be", member: id })] : []),
    ...hints,
    ...(state.you.host ? [command(party, "crown", t("seating-make-host", { name }), { type: "make_host", member: id })] : []),
    ...(rulesOver(party, id) ? [removal] : []),
  ];
}

/** @param {Party} party @param {Action["picture"]} picture @param {string} label @param {Command} message @returns {Action} */
const command = (party, picture, label, message) => ({ picture, label, run: () => party.act(message) });
