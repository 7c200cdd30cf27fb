/** Taking the queen, shooting the moon and winning. Screen readers hear these as announcements. */

import { art } from "../../shell/address.js";
import { html, nothing } from "../../shell/html.js";
import { say, signed } from "../../shell/words.js";
import { cardImage } from "../../table/cards.js";
import { hidesPoints } from "../../table/table.js";
import { whoAt } from "./announcements.js";

const BLOSSOMS = 28;

/** @param {import("../../shell/session.js").Dealt} view @param {import("./director.js").Moment} moment */
export function moment(view, { kind, seat }) {
  if (kind === "queen") {
    return html`<div class="moment queen" aria-hidden="true">
      <div class="moment-art">
        <img src=${cardImage("QS", false)} alt="" />
        ${hidesPoints(view) ? nothing : html`<b>${signed(view.rules.values.QS)}</b>`}
      </div>
      <p>${say("play-queen", { who: whoAt(view, seat) })}</p>
    </div>`;
  }
  return html`<div class="moment moon" aria-hidden="true">
    <img class="moment-cross" src=${art("southern-cross")} alt="" />
    <div class="moment-art"></div>
    <p>${say("play-moon", { who: whoAt(view, seat) })}</p>
  </div>`;
}

/** Wattle blossom, falling. */
export function confetti() {
  /** Spread evenly, though it does not look it. @param {number} i @param {number} stride */
  const scatter = (i, stride) => ((i * stride) % 1).toFixed(2);
  const blossoms = Array.from(
    { length: BLOSSOMS },
    (_, i) =>
      html`<i .style=${`--x:${scatter(i, 0.618)};--wait:${scatter(i, 0.414)};--drift:${scatter(i, 0.732)}`}></i>`,
  );
  return html`<div class="moment-confetti" aria-hidden="true">${blossoms}</div>`;
}
