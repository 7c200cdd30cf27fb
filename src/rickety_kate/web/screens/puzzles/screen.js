/** Puzzles, one after another: those near the player's rating, and their own mistakes as they fall due. */

import { call } from "../../link/link.js";
import { href } from "../../shell/address.js";
import { counted, dayName, figure, rulesName, signed } from "../../shell/format.js";
import { html, nothing, render } from "../../shell/html.js";
import { icon } from "../../shell/icons.js";
import { useStyles } from "../../shell/loading.js";
import { page } from "../../shell/page.js";
import { prose } from "../../shell/prose.js";
import { navigate } from "../../shell/router.js";
import { toast, toastError } from "../../shell/toast.js";
import { cardList } from "../../table/cards.js";
import { slowStart } from "../../widgets/coach/advice.js";
import { choosing, dealSoFar, isPass, setTable } from "../../widgets/coach/set-position.js";
import { whyNot } from "../../widgets/coach/why-not.js";

/** @import {Actions, MarkedPuzzle, SetPuzzle} from "../../link/wire.js" */

useStyles(new URL("../../styles/pages.css", import.meta.url));
useStyles(new URL("./puzzles.css", import.meta.url));

const PROVISIONAL = 10;

/** @type {import("../../shell/router.js").Screen} */
export default async function puzzles(root, { params, signal }) {
  const theme = /** @type {Actions["puzzles_page"]["args"]["theme"]} */ (params.theme);
  let state = await call("puzzles_page", { theme });
  let chosen = [...(state.puzzle?.given ?? [])];
  /** @type {MarkedPuzzle | "waiting" | null} */
  let marked = null;

  /** @param {SetPuzzle} puzzle */
  async function answer(puzzle) {
    marked = "waiting";
    draw();
    marked = (await call("answer_puzzle", { id: puzzle.id, cards: chosen }).catch(toastError)) ?? null;
    if (!marked) chosen = [...puzzle.given];
    draw();
    const next = root.querySelector(".puzzle-verdict .primary");
    root.querySelector(".puzzle-verdict")?.scrollIntoView({ block: "nearest" });
    if (next instanceof HTMLElement) next.focus({ preventScroll: true });
  }

  /** @param {SetPuzzle} puzzle @param {string} card */
  function choose(puzzle, card) {
    if (marked) return;
    if (puzzle.given.includes(card)) return toast("That one is already chosen");
    const next = choosing(puzzle.view, chosen, card);
    if (!next) return;
    chosen = next;
    // A whole pass waits for its button, so that a slip can be put back.
    if (!isPass(puzzle.view) || puzzle.given.length) answer(puzzle);
    else draw();
  }

  async function goOn() {
    state = await call("puzzles_page", { theme });
    [chosen, marked] = [[...(state.puzzle?.given ?? [])], null];
    draw();
    scrollTo(0, 0);
    /** @type {HTMLElement | null} */ (root.querySelector(".lesson-question"))?.focus({ preventScroll: true });
  }

  /** @param {SetPuzzle} puzzle */
  function response(puzzle) {
    const { view, names, given, id } = puzzle;
    if (marked === "waiting") return html`<p><span class="spinner"></span> The coach is checking… ${slowStart}</p>`;
    if (!marked) {
      if (!isPass(view) || given.length) return nothing;
      return html`<button class="button primary" ?disabled=${chosen.length !== view.pass_count} @click=${() => answer(puzzle)}>Pass these cards</button>`;
    }
    const { correct, answer: best, said } = marked;
    const asker = { seat: view.seat, names, ask: (/** @type {string[]} */ cards) => call("why_not_in_puzzle", { id, cards, best }) };
    return html`<div class="panel stack">
      <p class="puzzle-result">
        <span class="chip ${correct ? "good" : "bad"}">${icon(correct ? "check" : "close")}${correct ? "Right" : "Not this time"}</span>
        ${correct ? nothing : html`<span>The answer is ${cardList(best)}</span>`}
      </p>
      <p>${prose(said)}</p>
      <div class="row">
        <button class="button primary" @click=${() => goOn().catch(toastError)}>Next puzzle</button>
        ${correct ? nothing : html`<button class="button" @click=${() => whyNot(asker, chosen)}>Why not mine?</button>`}
      </div>
      <p class="muted">${marked.theme.name} · ${puzzle.own ? comesBack(marked.back_in) : `rated ${marked.difficulty}`}</p>
    </div>`;
  }

  function heading() {
    const done = marked === "waiting" ? null : marked;
    /** @param {{target: HTMLSelectElement}} event */
    const pick = ({ target }) => navigate(`/puzzles${target.value && `/${target.value}`}`, { replace: true });
    /** @param {string} id @param {string} name */
    const option = (id, name) => html`<option value=${id} .selected=${id === (theme ?? "")}>${name}</option>`;
    return html`<div class="puzzle-heading">
      <p class="puzzle-rating">
        <span class="muted">${state.tried < PROVISIONAL ? "Early rating" : "Rating"}</span> <b class="figure">${done?.rating ?? state.rating}</b>
        ${done?.change ? html`<span class="chip ${done.change > 0 ? "good" : "bad"}">${signed(done.change)}</span>` : nothing}
      </p>
      <select aria-label="Theme" @change=${pick}>
        ${option("", "Every theme")} ${option("mistakes", `Your mistakes (${state.due})`)} ${state.themes.map(({ id, name }) => option(id, name))}
      </select>
    </div>`;
  }

  function nothingLeft() {
    const later = state.waiting ? `${counted(state.waiting, "mistake")} will come back later.` : "Mistakes that the coach finds in your games come back here.";
    return html`<div class="panel empty">
      ${icon("check")}
      <h2>${theme === "mistakes" ? "None due now" : "You have tried them all"}</h2>
      <p class="muted">${later}</p>
      <a class="button primary" href=${href(theme ? "/puzzles" : "/")}>${theme ? "Other puzzles" : "Play a game"}</a>
    </div>`;
  }

  /** @param {SetPuzzle} puzzle */
  function board(puzzle) {
    const done = marked === "waiting" ? null : marked;
    const better = done && !done.correct ? done.answer : [];
    return html`<div class="lesson">
      <div class="stack">${heading()}${question(puzzle)}</div>
      ${setTable(puzzle.view, puzzle.names, { chosen, better, given: puzzle.given, isDone: Boolean(marked), choose: (card) => choose(puzzle, card) })}
      <div class="stack">
        <div class="stack puzzle-verdict" aria-live="polite">${response(puzzle)}</div>
        ${dealSoFar(puzzle.view, puzzle.names)}
        ${state.tried ? html`<p class="muted">${state.solved} of ${counted(state.tried, "puzzle")} solved at the first try.${state.tried < PROVISIONAL ? " Your rating swings widely until you have tried a few more." : ""}</p>` : nothing}
      </div>
    </div>`;
  }

  function draw() {
    if (signal.aborted) return;
    render(page({ title: "Puzzles", wide: true }, state.puzzle ? board(state.puzzle) : html`${heading()}${nothingLeft()}`), root);
  }

  draw();
}

/** @param {SetPuzzle} puzzle */
function question({ view, names, given, own }) {
  const isLead = view.plays.length % names.length === 0;
  const task = given.length
    ? html`You are passing ${cardList(given)}. Which card goes with them?`
    : isPass(view)
      ? `Which ${counted(view.pass_count, "card")} do you pass?`
      : `Trick ${view.tricks.length + 1}. What do you ${isLead ? "lead" : "play"}?`;
  const totals = names.map((_, i) => (view.seat + i) % names.length).map((seat) => `${seat === view.seat ? "You" : names[seat]} ${figure(view.totals[seat])}`);
  const rules = own && own.rules !== "rickety-kate" ? ` (${rulesName(own.rules)})` : "";
  return html`<p class="lesson-question" tabindex="-1">${task}</p>
    ${own ? html`<p class="muted">From your own game of ${dayName(own.started)}${rules}. It does not affect your rating.</p>` : nothing}
    ${view.totals.some(Boolean) ? html`<p class="puzzle-totals">${view.target ? `Game to ${view.target}` : "Totals"}: <b>${totals.join(" · ")}</b></p>` : nothing}`;
}

/** @param {number | null} seconds */
function comesBack(seconds) {
  if (seconds === null) return "learnt, so it will not come back";
  const days = Math.round(seconds / 86_400);
  return days ? `comes back in ${counted(days, "day")}` : "comes back soon";
}
