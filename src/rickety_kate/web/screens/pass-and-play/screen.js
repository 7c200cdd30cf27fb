/** Starting a game for several people on one device. */

import { call } from "../../link/link.js";
import { settingChoice } from "../../shell/controls.js";
import { nothing } from "../../shell/html.js";
import { levelName } from "../../shell/names.js";
import { settings } from "../../shell/settings.js";
import { t } from "../../shell/words.js";
import { showSetup } from "../../widgets/players-setup.js";

/** @type {import("../../shell/router.js").Screen} */
export default async function passAndPlay(root, { signal }) {
  const { levels } = await call("home");
  await showSetup(root, signal, {
    title: t("pass-and-play-title"),
    about: t("pass-and-play-about"),
    key: "pass-and-play-names",
    blank: t("pass-and-play-no-name"),
    more: (names) => (names.includes("") ? settingChoice("level", t("pass-and-play-bots"), levels, levelName) : nothing),
    async start(names, rules) {
      const { id } = await call("open_pass_and_play", { names: names.map((name) => name || null), rules, level: settings.level });
      return `/table/${id}`;
    },
  });
}
