/** The tab's title and icon say when the table is waiting for this player. */

import { art } from "../../shell/address.js";
import { setTitle } from "../../shell/page.js";
import { t } from "../../shell/words.js";

/** @param {import("../../table/table.js").Table} table */
export function showAttention(table) {
  const { signal } = table;
  /** @param {boolean} isDue */
  const setIcon = (isDue) => {
    const link = document.querySelector('link[rel="icon"]');
    const address = art(isDue ? "icon-turn" : "icon");
    if (link?.getAttribute("href") !== address) link?.setAttribute("href", address);
  };

  function update() {
    const { seats, you, phase, friends } = table.state;
    if (phase === "lobby") return;
    const isWatched = !document.hidden && (!friends || document.hasFocus());
    const isDue = you.seat !== null && seats[you.seat].waiting && !friends?.paused;
    setTitle(isDue && (friends || !isWatched) ? t("play-your-turn") : undefined);
    setIcon(isDue && !isWatched);
  }

  table.listen(({ type }) => type === "state" && update(), signal);
  document.addEventListener("visibilitychange", update, { signal });
  addEventListener("blur", update, { signal });
  addEventListener("focus", update, { signal });
  signal.addEventListener("abort", () => setIcon(false));
  update();
}
