/** Starting a score pad. */

import { call } from "../../link/link.js";
import { html, live } from "../../shell/html.js";
import { showSetup } from "../one-device/setup.js";
import { padList } from "./list.js";

/** @type {import("../../shell/router.js").Screen} */
export default async function newPad(root, { signal }) {
  const { pads } = await call("list_pads");
  /** @type {number | null} */
  let dealer = null;
  /** @param {string[]} names */
  const firstDealer = (names) => Math.min(dealer ?? Infinity, names.length - 1);
  /** @param {{target: HTMLSelectElement}} event */
  const choose = ({ target }) => (dealer = target.selectedIndex);

  await showSetup(root, signal, {
    title: "Score pad",
    about: "Play with real cards, and let the pad add up, spot the moons and say whose deal it is.",
    key: "score-pad-names",
    suggestions: [...new Set(pads.flatMap(({ names }) => names))],
    more: (names) =>
      html`<label class="number-field">
        <span>Who deals first</span>
        <select @change=${choose}>
          ${names.map((name, seat) => html`<option .selected=${live(seat === firstDealer(names))}>${name || `Player ${seat + 1}`}</option>`)}
        </select>
      </label>`,
    async start(names, rules) {
      const { id } = await call("open_pad", { names, rules, first_dealer: firstDealer(names) });
      return `/score-pad/${id}`;
    },
    after: padList(pads.filter(({ next }) => next), "Unfinished pads"),
  });
}
