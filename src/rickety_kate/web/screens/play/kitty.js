/** The kitty in words, and another look at it. The server sends its cards only to those who may see them. */

import { openDialog } from "../../shell/dialog.js";
import { html, nothing } from "../../shell/html.js";
import { t } from "../../shell/words.js";
import { cardRow, sortCards } from "../../table/cards.js";
import { hidesPoints } from "../../table/table.js";
import { whoAt } from "./announcements.js";
import { openKitty } from "./scene.js";

/**
 * @import {Dealt} from "../../shell/session.js"
 * @import {Layout} from "../../table/layout.js"
 */

/** @param {Dealt} view @param {number} points */
const worth = (view, points) => ({ points, isCounted: !hidesPoints(view) });

/** All that this player knows of it. @param {Dealt} view */
export function kittyWords(view) {
  const { kitty } = view.deal;
  if (!kitty) return "";
  if (kitty.taker === null) {
    return t(view.rules.kitty === "first-trick" ? "play-kitty-for-first-trick" : "play-kitty-for-first-penalty", { cards: kitty.size });
  }
  const who = whoAt(view, kitty.taker);
  if (!kitty.cards.length) return t("play-kitty-taken-unseen", { who });
  return t("play-kitty-taken-seen", { who, cards: sortCards(kitty.cards), ...worth(view, kitty.points) });
}

/** The words on the felt: on the pile, or over the cards that its taker is shown. @param {Dealt} view @param {Layout} layout */
export function kittyLabel(view, layout) {
  const { kitty } = view.deal;
  if (kitty?.taker === null) {
    return html`<p class="kitty-pile" aria-hidden="true" .style=${`left:${layout.kitty.x}px;top:${layout.kitty.y}px`}>${t("play-kitty")}</p>`;
  }
  if (!kitty || !openKitty(view).length) return nothing;
  return html`<p class="kitty-shown" aria-hidden="true">
    <strong>${t("play-kitty-takes", { who: whoAt(view, kitty.taker), ...worth(view, kitty.points) })}</strong><span>${t("play-kitty-secret")}</span>
  </p>`;
}

/** @param {Dealt} view @param {{taker: number, cards: readonly string[], points: number}} kitty */
export function kittyFigure(view, { taker, cards, points }, isLastDeals = false) {
  return html`<figure class="kitty-figure">
    ${cardRow(sortCards(cards), { large: true })}
    <figcaption>${t(isLastDeals ? "play-kitty-took-last" : "play-kitty-took", { who: whoAt(view, taker), ...worth(view, points) })}</figcaption>
  </figure>`;
}

/** @param {Dealt} view */
export function kittyRecap(view) {
  const { kitty } = view.deal;
  if (!kitty) return nothing;
  const { taker, cards } = kitty;
  return taker !== null && cards.length ? kittyFigure(view, { ...kitty, taker }) : html`<p class="muted">${kittyWords(view)}</p>`;
}

/** The tool with which its taker looks again. @param {Dealt} view @returns {Omit<import("../../table/addons.js").Tool, "place">[]} */
export function kittyTools(view) {
  const note = html`<p class="muted">${t("play-kitty-secret-detail")}</p>`;
  const action = () => openDialog(t("board-kitty"), () => html`<div class="kitty-again">${kittyRecap(view)}</div>${note}`);
  return view.deal.kitty?.is_secret && view.deal.kitty.cards.length ? [{ icon: "eye", label: t("play-kitty"), action }] : [];
}
