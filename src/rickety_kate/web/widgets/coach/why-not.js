/** "Why not this card?": the cause in figures, and one imagined deal played out both ways. */

import { openDialog } from "../../shell/dialog.js";
import { html, nothing } from "../../shell/html.js";
import { icon } from "../../shell/icons.js";
import { named } from "../../shell/names.js";
import { reasonFor } from "../../shell/toast.js";
import { prose, say, t } from "../../shell/words.js";
import { board } from "../../table/board.js";
import { cardList, cardName, cardText, sortCards } from "../../table/cards.js";
import { gradeChip, slowStart, tipNote } from "./advice.js";
import { positionAt } from "./steps.js";

/** @import {ImaginedDeal, Rebuttal} from "../../link/wire.js" */

/**
 * @typedef {object} Asker
 * @property {number} seat
 * @property {readonly string[]} names
 * @property {(cards: string[]) => Promise<Rebuttal>} ask
 */

/** @param {Asker} asker @param {string[]} cards */
export function whyNot(asker, cards) {
  /** @type {() => unknown} */
  let content = () => html`<p role="status"><span class="spinner"></span> ${t("coach-trying")} ${slowStart()}</p>`;
  const title = cards.length === 1 ? t("coach-why-not-card", { card: cards[0] }) : t("coach-why-not-pass");
  const dialog = openDialog(title, () => content(), { kind: "wide" });
  asker
    .ask(cards)
    .then((found) => {
      const example = found.example && imagined(asker, found, found.example, dialog.update);
      content = () => html`<p class="why-not-says" role="status">${gradeChip(found)} ${prose(found.said)}</p>
        ${example ? example() : nothing} ${tipNote(found.tip)}`;
    })
    .catch((error) => (content = () => html`<p class="notice bad">${reasonFor(error)}</p>`))
    .then(dialog.update);
}

/**
 * Choose any pass from a hand, then ask about it.
 * @param {Asker} asker
 * @param {readonly string[]} hand
 * @param {number} count
 * @param {Iterable<string>} start
 */
export function whyNotAPass(asker, hand, count, start) {
  let chosen = [...start];
  openDialog(t("coach-try-a-pass"), ({ update, close }) => {
    /** @param {string} card */
    function toggle(card) {
      chosen = chosen.includes(card) ? chosen.filter((other) => other !== card) : [...chosen, card].slice(-count);
      update();
    }
    /** @param {string} card */
    const button = (card) => html`<button aria-label=${cardName(card)} aria-pressed=${chosen.includes(card)} @click=${() => toggle(card)}>${cardText(card)}</button>`;
    const ask = () => (close(), whyNot(asker, chosen));
    return html`<p>${t("coach-choose-a-pass", { cards: count })}</p>
      <div class="pass-picker">${sortCards(hand).map(button)}</div>
      <div class="row end"><button class="button primary" ?disabled=${chosen.length !== count} @click=${ask}>${t("coach-why-not-these")}</button></div>`;
  });
}

/**
 * @param {Asker} asker
 * @param {Rebuttal} found
 * @param {ImaginedDeal} example
 * @param {() => void} redraw
 */
function imagined({ seat, names }, found, example, redraw) {
  const players = names.length;
  const [first, last] = [Math.floor(example.played / players) + 1, example.worse.tricks.length];
  /** @type {"worse" | "better"} */
  let line = "worse";
  let trick = first;

  /** @param {typeof line} which @param {readonly string[]} cards */
  function tab(which, cards) {
    const choose = () => ((line = which), redraw());
    const score = example[which].scores?.[seat] ?? example[which].tricks.reduce((sum, each) => sum + (each.winner === seat ? each.points : 0), 0);
    return html`<button aria-pressed=${line === which} @click=${choose}><span>${cardList(cards)}</span><small>${t("shell-points", { points: score })}</small></button>`;
  }

  /** @param {string} label @param {"back" | "forward"} picture @param {number} to */
  function stepper(label, picture, to) {
    const stuck = to < first || to > last;
    const step = () => stuck || ((trick = to), redraw());
    return html`<button class="icon-button" aria-label=${label} aria-disabled=${stuck} @click=${step}>${icon(picture)}</button>`;
  }

  return () => {
    const at = positionAt(example[line], { kind: "play", played: trick * players });
    const { winner, points } = example[line].tricks[trick - 1];
    const seats = names.map((name, i) => ({ name, bot: i !== seat, points: t("shell-points-short", { points: at.points[i] }), hand: at.hands[i] }));
    return html`<div class="imagined">
      <div class="imagined-lines" role="group" aria-label=${t("coach-lines")}>${tab("worse", found.cards)}${tab("better", found.best)}</div>
      <div class="imagined-steps">
        ${stepper(t("coach-previous-trick"), "back", trick - 1)}
        <p role="status">${say("coach-trick", { number: trick, who: named(names[winner]), points })}</p>
        ${stepper(t("coach-next-trick"), "forward", trick + 1)}
      </div>
      ${board({ seats, bottom: seat, trick: at.trick, winner, active: winner, kitty: at.kitty })}
      <p class="muted">${t(at.kitty ? "coach-imagined-with-kitty" : "coach-imagined")}</p>
    </div>`;
  };
}
