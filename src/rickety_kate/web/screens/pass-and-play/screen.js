/** Starting a game for several people on one device. */

import { call } from "../../link/link.js";
import { settingChoice } from "../../shell/controls.js";
import { nothing } from "../../shell/html.js";
import { settings } from "../../shell/settings.js";
import { showSetup } from "../../widgets/players-setup.js";

/** @type {import("../../shell/router.js").Screen} */
export default async function passAndPlay(root, { signal }) {
  const { levels } = await call("home");
  await showSetup(root, signal, {
    title: "Pass and play",
    about: "Share this device: your cards are covered between turns.",
    key: "pass-and-play-names",
    blank: "A bot",
    more: (names) => (names.includes("") ? settingChoice("level", "Bots", levels) : nothing),
    async start(names, rules) {
      const { id } = await call("open_pass_and_play", { names: names.map((name) => name || null), rules, level: settings.level });
      return `/table/${id}`;
    },
  });
}
