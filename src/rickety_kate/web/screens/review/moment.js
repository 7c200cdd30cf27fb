/** One step of a review: the table, and what the coach makes of it. */

import { call } from "../../link/link.js";
import { counted, figure } from "../../shell/format.js";
import { html } from "../../shell/html.js";
import { prose } from "../../shell/prose.js";
import { board } from "../../table/board.js";
import { cardList, cardText } from "../../table/cards.js";
import { costs, gradeChip, outlook, plan, tipNote } from "../../widgets/coach/advice.js";
import { positionAt } from "../../widgets/coach/steps.js";
import { whyNot, whyNotAPass } from "../../widgets/coach/why-not.js";

/** @import {FaceUp, GameLine as Game, WrittenDecision as Decision} from "../../link/wire.js" */

/**
 * @typedef {object} Moment
 * @property {Game} game
 * @property {FaceUp} deal
 * @property {import("../../widgets/coach/steps.js").Step} step
 * @property {number} seat whose decisions are graded
 * @property {boolean} blind whether the other hands are face down
 * @property {Decision | undefined} decision the seat's own, if it made one at this step
 */

/** @param {Moment} moment */
export function table({ game, deal, step, seat, blind, decision }) {
  const { hands, raised, points, trick, play, won, kitty } = positionAt(deal, step, blind ? seat : undefined);
  const better = decision && !["best", "good"].includes(decision.grade) ? decision.best : [];
  /** @param {number} holder */
  const hand = (holder) => (blind && holder !== seat && step.kind !== "end" ? hands[holder].length : hands[holder]);
  const seats = game.names.map((name, at) => ({ name, bot: game.bots[at], points: counted(points[at], "pt"), hand: hand(at) }));
  const centre = { pass: `Passing ${deal.direction}`, start: "Ready to play", play: "", end: "Points taken" }[step.kind];
  return board({ seats, bottom: seat, trick, active: play?.[0], winner: won?.winner, centre, lifted: raised.flat(), better, kitty });
}

/** What happens at this step, in a line. @param {Moment} moment */
export function caption({ game: { names }, deal, step, seat }) {
  const { raised, number, play, won } = positionAt(deal, step);
  if (play) {
    const taker = won && (won.winner === play[0] ? " and" : `; ${names[won.winner]}`);
    const ending = won ? `${taker} took ${won.points ? counted(won.points, "point") : "it"}${deal.kitty?.trick === number ? ", with the kitty" : ""}` : "";
    return html`<b>Trick ${number}</b> ${names[play[0]]} played ${cardText(play[1])}${ending}`;
  }
  if (step.kind === "end") {
    const moon = deal.shooter === null ? "" : `${names[deal.shooter]} shot the moon. `;
    return html`<b>The end</b> ${moon}${names[seat]} scored ${figure(deal.scores?.[seat] ?? 0)}`;
  }
  if (step.kind === "pass") {
    const cards = raised[seat].length ? html`passed ${cardList(raised[seat])}` : "had yet to pass";
    return html`<b>The pass</b> ${names[seat]} ${cards}`;
  }
  if (!raised[seat].length) return html`<b>No pass</b> The hands as dealt`;
  return html`<b>After the pass</b> ${names[seat]} received ${cardList(raised[seat])}`;
}

/** @param {Moment} moment @param {Decision} decision */
export function verdict({ game, deal, seat }, decision) {
  const { index, best, chosen, notes } = decision;
  const ask = (/** @type {string[]} */ cards) => call("why_not_in_review", { game: game.id, number: deal.number, seat, index, cards, best });
  const asker = { seat, names: game.names, ask };
  const another = () => whyNotAPass(asker, deal.dealt[seat], chosen.length, chosen);
  const more =
    index === null
      ? html`${plan(notes)}
          <p><button class="button small" @click=${another}>Why not another pass?</button></p>`
      : html`${outlook(notes)} ${costs(decision.options, (cards) => whyNot(asker, cards), chosen)}`;
  return html`<p>${gradeChip(decision)} ${prose(decision.said)}</p>
    ${more} ${tipNote(decision.tip)}`;
}
