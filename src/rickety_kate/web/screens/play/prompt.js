/** The line above the hand: what to do now, or why that card cannot be played. */

import { html, nothing } from "../../shell/html.js";
import { icon } from "../../shell/icons.js";
import { settings } from "../../shell/settings.js";
import { t } from "../../shell/words.js";
import { peopleAt, turnWords, whoAt } from "./announcements.js";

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
  if (offer === "yours") return t("play-rest-are-yours");
  return due ? t("play-your-turn-no-points") : t("play-no-points");
}

/** @param {Play} play @param {Dealt} view */
function words({ table, moves, director: { cue } }, view) {
  const { deal, phase, you } = view;
  const { lifted } = moves.turn;
  if (table.state.friends?.paused) return t("play-paused");
  if (moves.due === "pass") {
    const missing = deal.pass_count - lifted.size;
    const who = whoAt(view, deal.pass_to ?? 0);
    return missing ? t(lifted.size ? "play-choose-more" : "play-choose", { cards: missing, who }) : t("play-ready", { who });
  }
  if (moves.due === "play") {
    return lifted.size && settings.confirmTaps ? t("play-tap-again") : turnWords(view);
  }
  if (cue.incoming) return deal.pass_from === null ? "" : t("play-from", { who: whoAt(view, deal.pass_from) });
  if (cue.winner !== null) return t("play-takes-trick", { who: whoAt(view, cue.winner) });
  if (cue.finishing) return t("play-finishing");
  if (cue.dealing) return deal.direction === "hold" ? t("play-no-pass") : "";
  const awaited =
    phase === "passing" ? deal.has_passed.flatMap((done, seat) => (done ? [] : [seat])) : [deal.turn ?? -1];
  const others = awaited.filter((seat) => seat >= 0 && seat !== you.seat);
  const warming = others.find((seat) => table.state.seats[seat].warming);
  if (warming !== undefined) return t("play-warming-up", { who: whoAt(view, warming) });
  if (phase === "moon" && others.length) return t("play-choosing-moon", { who: whoAt(view, others[0]) });
  // A bot is quicker than its name can be read; the ring round its face says enough.
  const people = others.filter((seat) => !view.seats[seat].bot);
  if (people.length > 2) return t("play-waiting-for-many", { players: people.length });
  if (people.length) return t("play-waiting-for", { who: peopleAt(view, people) });
  return you.seat === null ? t("play-watching") : "";
}

/** @param {Play} play @param {Dealt} view */
function passButton({ moves }, { deal: { direction, pass_count } }) {
  const isReady = moves.turn.lifted.size === pass_count;
  return html`<button class="button primary pass-button" aria-disabled=${!isReady} @click=${() => moves.pass()}>
    ${t("play-pass", { direction })}${direction === "hold" ? nothing : icon(direction)}
  </button>`;
}

/** @param {Play} play */
function finishButton({ moves }) {
  return html`<button class="button small finish-button" @click=${() => moves.ask({ type: "finish" })}>
    ${t("play-finish")}${icon("last")}
  </button>`;
}
