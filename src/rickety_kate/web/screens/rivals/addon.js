/** At a table with rivals: what they say, and what the game has won you. */

import { call } from "../../link/link.js";
import { href } from "../../shell/address.js";
import { face } from "../../shell/faces.js";
import { html, nothing } from "../../shell/html.js";
import { icon } from "../../shell/icons.js";
import { useStyles } from "../../shell/loading.js";
import { settings } from "../../shell/settings.js";
import { plain, say, t } from "../../shell/words.js";

/** @import {Honours, Remark} from "../../link/wire.js" */

useStyles(new URL("./addon.css", import.meta.url));

const REMARK_LASTS = 4000;

/** @type {import("../../table/addons.js").MakeAddon} */
export default function rivals(table) {
  /** @type {Remark | null} */
  let remark = null;
  /** Undefined until it is asked for. @type {Honours | null | undefined} */
  let honours;
  const isScored = () => table.shown.phase === "scores" || table.shown.phase === "over";

  function spoken() {
    if (!remark || !settings.rivalsTalk) return null;
    const { seats } = table.shown;
    const speaker = seats[remark.seat];
    return html`<p class="remark">${face(speaker, seats)}<span>${say("rivalry-says", { name: speaker.name, line: plain(remark.said) })}</span></p>`;
  }

  async function fetchHonours() {
    honours = null;
    // Nobody asked for it, so a failure is not worth a word.
    honours = await call("honours").catch(() => null);
    table.refresh();
  }

  function winnings() {
    if (table.shown.phase !== "over" || table.shown.friends) return nothing;
    if (honours === undefined) fetchHonours();
    if (!honours) return nothing;
    const stop = honours.stops.find(({ latest }) => latest === table.id);
    const feats = honours.feats.filter(({ game }) => game === table.id).map(({ id }) => t("rivalry-feat", { feat: id }));
    const isWon = table.shown.winners.includes(table.shown.you.seat ?? -1);
    /** @param {string} path @param {string} words */
    const link = (path, words) => html`<a class="sheet-line" href=${href(path)}>${icon("trophy")}<span>${words}</span>${icon("forward")}</a>`;
    return html`${stop ? link("/tour", isWon ? t("rivalry-stop-won", { stop: stop.id }) : t("rivalry-back-to-tour")) : nothing}
    ${feats.length ? link("/feats", t("rivalry-new-feats", { feats })) : nothing}`;
  }

  return {
    onEvent(event) {
      if (event.type === "deal" || event.type === "undo" || event.type === "scores") remark = null;
      if (event.type !== "remark") return;
      remark = event;
      // One that is made on the score sheet stays with it.
      setTimeout(() => remark === event && !isScored() && ((remark = null), table.refresh()), REMARK_LASTS);
      table.refresh();
    },
    aside: () => (isScored() ? null : spoken()),
    result() {
      const parts = [spoken(), winnings()].filter((part) => part && part !== nothing);
      return parts.length ? parts : null;
    },
  };
}
