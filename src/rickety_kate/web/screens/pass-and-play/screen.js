/** Starting a game for several people on one device. */

import { call } from "../../link/link.js";
import { html, nothing } from "../../shell/html.js";
import { settings } from "../../shell/settings.js";
import { t } from "../../shell/words.js";
import { botOptions } from "../../widgets/bot-options.js";
import { showSetup } from "../../widgets/players-setup.js";

/** @type {import("../../shell/router.js").Screen} */
export default async function passAndPlay(root, { signal }) {
  const { levels, bots } = await call("home");
  /** By seat. @type {string[]} */
  const chosen = [];
  /** @param {number} seat */
  const botAt = (seat) => chosen[seat] ?? settings.level;
  /** @param {string[]} names */
  const emptySeats = (names) => names.flatMap((name, seat) => (name ? [] : [seat]));

  /** @param {number} seat */
  function botField(seat) {
    /** @param {{target: HTMLSelectElement}} event */
    const choose = ({ target }) => (chosen[seat] = target.value);
    return html`<label>
      <b aria-hidden="true">${seat + 1}</b>
      <select aria-label=${t("pass-and-play-seat", { number: seat + 1 })} @change=${choose}>${botOptions([...levels, ...bots], botAt(seat))}</select>
    </label>`;
  }

  /** @param {number[]} seats */
  const botFields = (seats) =>
    html`<fieldset class="field"><legend>${t("pass-and-play-bots")}</legend><div class="setup-names">${seats.map(botField)}</div></fieldset>`;

  await showSetup(root, signal, {
    title: t("pass-and-play-title"),
    about: t("pass-and-play-about"),
    key: "pass-and-play-names",
    blank: t("pass-and-play-no-name"),
    more: (names) => (names.includes("") ? botFields(emptySeats(names)) : nothing),
    async start(names, rules) {
      const { id } = await call("open_pass_and_play", { names: names.map((name) => name || null), rules, levels: emptySeats(names).map(botAt) });
      return `/table/${id}`;
    },
  });
}
