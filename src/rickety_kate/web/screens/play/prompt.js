/** The line above the hand: what to do now, or why that card cannot be played. */

import { counted } from "../../shell/format.js";
import { html, nothing } from "../../shell/html.js";
import { icon } from "../../shell/icons.js";
import { settings } from "../../shell/settings.js";
import { does, nameAt, namesAt, turnWords } from "./announcements.js";

/**
 * @import {Dealt} from "../../shell/session.js"
 * @import {Play} from "./stage.js"
 */

/** @param {Play} play @param {Dealt} view */
export function prompt(play, view) {
  const { due, turn, complaint } = play.moves;
  const offer = play.director.cue.finishing || play.table.state.friends?.paused ? null : view.deal.finish;
  const button = due === "pass" ? passButton(play, view) : offer ? finishButton(play) : nothing;
  const text = complaint ? "" : offer && !turn.lifted.size ? offerWords(offer, due) : words(play, view);
  const tone = complaint ? "refused" : due === "play" ? "yours" : "";
  return html`<div class="prompt ${tone} ${text || complaint ? "" : "empty"}">
    <p><span>${text}</span><span role="alert">${complaint}</span></p>
    ${button}
  </div>`;
}

/** @param {"settled" | "yours"} offer @param {string | null} due */
function offerWords(offer, due) {
  if (offer === "yours") return "The rest are yours";
  return due ? "Your turn. No points are left" : "No points are left";
}

/** @param {Play} play @param {Dealt} view */
function words({ table, moves, director: { cue } }, view) {
  const { deal, phase, you } = view;
  const { lifted } = moves.turn;
  if (table.state.friends?.paused) return "Paused";
  if (moves.due === "pass") {
    const missing = deal.pass_count - lifted.size;
    const receiver = nameAt(view, deal.pass_to ?? 0);
    return missing
      ? `Choose ${lifted.size ? `${missing} more` : counted(missing, "card")} for ${receiver}`
      : `Ready for ${receiver}`;
  }
  if (moves.due === "play") {
    return lifted.size && settings.confirmTaps ? "Tap it again to play" : turnWords(view);
  }
  if (cue.incoming) return deal.pass_from === null ? "" : `From ${nameAt(view, deal.pass_from)}`;
  if (cue.winner !== null) return `${does(view, cue.winner, "take")} the trick`;
  if (cue.finishing) return "Playing out the rest";
  if (cue.dealing) return deal.direction === "hold" ? "No passing this deal" : "";
  const awaited =
    phase === "passing" ? deal.has_passed.flatMap((done, seat) => (done ? [] : [seat])) : [deal.turn ?? -1];
  const others = awaited.filter((seat) => seat >= 0 && seat !== you.seat);
  const warming = others.find((seat) => table.state.seats[seat].warming);
  if (warming !== undefined) return `${nameAt(view, warming)} is warming up…`;
  if (phase === "moon" && others.length) return `${nameAt(view, others[0])} is choosing how to score the moon`;
  // A bot is quicker than its name can be read; the ring round its face says enough.
  const people = others.filter((seat) => !view.seats[seat].bot);
  if (people.length) return `Waiting for ${people.length > 2 ? `${people.length} players` : namesAt(view, people)}`;
  return you.seat === null ? "You are watching" : "";
}

/** @param {Play} play @param {Dealt} view */
function passButton({ moves }, { deal: { direction, pass_count } }) {
  const isReady = moves.turn.lifted.size === pass_count;
  return html`<button class="button primary pass-button" aria-disabled=${!isReady} @click=${() => moves.pass()}>
    Pass ${direction}${direction === "hold" ? nothing : icon(direction)}
  </button>`;
}

/** @param {Play} play */
function finishButton({ moves }) {
  return html`<button class="button small finish-button" @click=${() => moves.ask({ type: "finish" })}>
    Finish the deal${icon("last")}
  </button>`;
}
