/** The kitty in words, and another look at it. The server sends its cards only to those who may see them. */

import { openDialog } from "../../shell/dialog.js";
import { counted } from "../../shell/format.js";
import { html, nothing } from "../../shell/html.js";
import { cardRow, sortCards } from "../../table/cards.js";
import { hidesPoints } from "../../table/table.js";
import { does, nameAt, theCards } from "./announcements.js";
import { openKitty } from "./scene.js";

/**
 * @import {Dealt} from "../../shell/session.js"
 * @import {Layout} from "../../table/layout.js"
 */

/** @param {Dealt} view @param {number} points */
const worth = (view, points) => (hidesPoints(view) ? "" : `: ${points ? counted(points, "point") : "no points"}`.replace(/ (?=point)/, "\u00a0"));

/** All that this player knows of it. @param {Dealt} view */
export function kittyWords(view) {
  const { kitty } = view.deal;
  if (!kitty) return "";
  if (kitty.taker === null) {
    const trick = view.rules.kitty === "first-trick" ? "the first trick" : "the first trick with a penalty";
    return `A kitty of ${counted(kitty.size, "card")} lies face down, and goes with ${trick}.`;
  }
  const took = `${nameAt(view, kitty.taker)} took the kitty`;
  return kitty.cards.length ? `${took}, ${theCards(sortCards(kitty.cards))}${worth(view, kitty.points)}.` : `${took}, face down.`;
}

/** The words on the felt: on the pile, or over the cards that its taker is shown. @param {Dealt} view @param {Layout} layout */
export function kittyLabel(view, layout) {
  const { kitty } = view.deal;
  if (kitty?.taker === null) {
    return html`<p class="kitty-pile" aria-hidden="true" .style=${`left:${layout.kitty.x}px;top:${layout.kitty.y}px`}>Kitty</p>`;
  }
  if (!kitty || !openKitty(view).length) return nothing;
  return html`<p class="kitty-shown" aria-hidden="true">
    <strong>${does(view, kitty.taker, "take")} the kitty${worth(view, kitty.points)}</strong><span>Nobody else sees it</span>
  </p>`;
}

/** @param {Dealt} view @param {{taker: number, cards: readonly string[], points: number}} kitty */
export function kittyFigure(view, { taker, cards, points }, name = "the kitty") {
  return html`<figure class="kitty-figure">
    ${cardRow(sortCards(cards), { large: true })}
    <figcaption>${nameAt(view, taker)} took ${name}${worth(view, points)}</figcaption>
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
  const note = html`<p class="muted">Nobody else sees these cards, or their points, until the deal ends.</p>`;
  const action = () => openDialog("The kitty", () => html`<div class="kitty-again">${kittyRecap(view)}</div>${note}`);
  return view.deal.kitty?.is_secret && view.deal.kitty.cards.length ? [{ icon: "eye", label: "Kitty", action }] : [];
}
