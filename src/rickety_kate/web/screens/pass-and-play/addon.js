/** The cover between one person's hand and the next. It takes the place of the table, and shows only what is face up. */

import { href } from "../../shell/address.js";
import { face } from "../../shell/faces.js";
import { html, nothing } from "../../shell/html.js";
import { icon } from "../../shell/icons.js";
import { useStyles } from "../../shell/loading.js";
import { Refusal } from "../../shell/session.js";
import { forgetAnnouncements, toastError } from "../../shell/toast.js";
import { say, t } from "../../shell/words.js";
import { board } from "../../table/board.js";
import { hidesPoints } from "../../table/table.js";

/** @import {Dealt} from "../../shell/session.js" */

useStyles(new URL("./cover.css", import.meta.url));

/** The tap that played a card must not go on to uncover the next hand. */
const ECHO = 500;

/** @type {import("../../table/addons.js").MakeAddon} */
export default function passAndPlay(table) {
  /** Covered by the page alone: when it opens, or at the holder's wish, since anyone may be looking. */
  let isShielded = true;
  /** When the cover went up; null while it is down. @type {number | null} */
  let since = null;

  /** @param {number} seat @param {MouseEvent} click */
  async function uncover(seat, { detail }) {
    if (detail && performance.now() - (since ?? 0) < ECHO) return;
    try {
      if (table.state.covered_for !== null) await table.send({ type: "uncover", seat });
      isShielded = false;
      table.refresh();
    } catch (error) {
      if (!(error instanceof Refusal && error.code === "stale")) toastError(error);
    }
  }

  function raise() {
    since = performance.now();
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    requestAnimationFrame(() => /** @type {HTMLElement | null} */ (document.querySelector(".cover h1"))?.focus());
  }

  return {
    screen() {
      const view = /** @type {Dealt} */ (table.shown);
      const isScored = view.phase === "scores" || view.phase === "over";
      const seat = view.covered_for ?? (isShielded && !isScored ? view.you.seat : null);
      if (seat === null) return (since = null);
      // A dialog or an announcement can name the cards that the last person passed or was passed.
      if (since === null) raise();
      forgetAnnouncements();
      return cover(view, seat, (click) => uncover(seat, click));
    },
    tools: () => [{ place: "hand", icon: "lock", label: t("pass-and-play-cover"), action: () => ((isShielded = true), table.refresh()) }],
  };
}

/** @param {Dealt} view @param {number} seat @param {(click: MouseEvent) => void} uncover */
function cover(view, seat, uncover) {
  const { seats, deal, phase } = view;
  const { name } = seats[seat];
  const last = deal.trick.length ? null : deal.last_trick;
  const picture = {
    seats: seats.map((each, at) => ({ ...each, points: hidesPoints(view) ? "" : t("shell-points-short", { points: deal.points[at] }) })),
    bottom: seat,
    active: seat,
    trick: last?.plays ?? deal.trick,
    winner: last?.winner,
    kitty: deal.kitty && { taker: deal.kitty.taker, cards: [] },
    centre: phase === "passing" ? t("board-passing", { direction: deal.direction }) : "",
  };
  return html`<div class="cover on-felt">
    <header class="row">
      <a class="icon-button" href=${href("/")} aria-label=${t("shell-home")}>${icon("home")}</a>
      <span>${t("shell-deal", { number: deal.number })}</span>
    </header>
    <div class="cover-table">${board(picture)}<p class="muted">${last ? t("pass-and-play-last-trick", { name: seats[last.winner].name }) : nothing}</p></div>
    <div class="cover-call">
      ${face(seats[seat], seats)}
      <h1 tabindex="-1">${say("pass-and-play-over-to", { name: html`<bdi>${name}</bdi>` })}</h1>
      <p class="muted">${t("pass-and-play-look-away")}</p>
      <button class="button primary large" @click=${uncover}>${icon("eye")}${t("pass-and-play-show")}</button>
    </div>
  </div>`;
}
