/** One lesson: a few positions, each answered by playing or passing. */

import { api } from "../../link/api.js";
import { href } from "../../shell/address.js";
import { counted } from "../../shell/format.js";
import { html, nothing, render } from "../../shell/html.js";
import { icon } from "../../shell/icons.js";
import { page } from "../../shell/page.js";
import { withCards } from "../../shell/prose.js";
import { toast, toastError } from "../../shell/toast.js";
import { board } from "../../table/board.js";
import { cardList, sortCards } from "../../table/cards.js";
import { tipNote } from "../coach/advice.js";
import { LEARNING } from "../coach/requests.js";

/**
 * @typedef {import("../coach/shapes.js").Board & {seat: number, hand: string[], passed: string[], points: number[], pass_count: number, why_not: Record<string, string>}} View
 * @typedef {{kind: "pass" | "play", question: string, view: View}} Step
 * @typedef {{title: string, intro: string, tip: import("../coach/shapes.js").Tip | null, names: string[], steps: Step[], next: {id: string, title: string} | null}} Lesson
 */

/** @type {import("../../shell/router.js").Screen} */
export default async function lessonScreen(root, { params, signal }) {
  const path = `${LEARNING}/lessons/${encodeURIComponent(params.lesson)}`;
  /** @type {Lesson} */
  const lesson = await api.get(path);
  let at = 0;
  /** @type {string[]} */
  let chosen = [];
  /** @type {{correct: boolean, text: string, answer: string[]} | null} */
  let verdict = null;
  /** @type {string[]} */
  let shown = [];

  async function answer() {
    const cards = chosen;
    const reply = await api.post(`${path}/steps/${at + 1}`, { cards }).catch(toastError);
    if (cards !== chosen) return;
    verdict = reply ?? null;
    draw();
    const next = root.querySelector(".lesson-verdict .button");
    next?.scrollIntoView({ block: "nearest" });
    if (verdict?.correct && next instanceof HTMLElement) next.focus();
  }

  /** @param {string} card */
  function choose(card) {
    const { kind, view } = lesson.steps[at];
    if (verdict?.correct) return;
    if (view.why_not[card]) return toast(view.why_not[card]);
    if (kind === "play") chosen = [card];
    else if (chosen.includes(card)) chosen = chosen.filter((other) => other !== card);
    else if (chosen.length < view.pass_count) chosen = [...chosen, card];
    else return toast(`You pass ${counted(view.pass_count, "card")}: put one back first`);
    verdict = null;
    draw();
    if (kind === "play") answer();
  }

  function nextStep() {
    [at, chosen, verdict, shown] = [at + 1, [], null, []];
    draw();
    scrollTo(0, 0);
    /** @type {HTMLElement | null} */ (root.querySelector(".lesson-question"))?.focus();
  }

  function showAnswer() {
    [shown, chosen, verdict] = [verdict?.answer ?? [], [], null];
    draw();
    /** @type {HTMLElement | null} */ (root.querySelector(".board .better button"))?.focus();
  }

  /** @param {Step} step */
  function table({ kind, view }) {
    const isPlayed = kind === "play" && verdict?.correct;
    const trick = view.plays.slice(view.tricks.length * lesson.names.length);
    const hand = sortCards(view.hand).filter((card) => !(isPlayed && card === chosen[0]));
    return board({
      seats: lesson.names.map((name, seat) => ({
        name: seat === view.seat ? "You" : name,
        bot: seat !== view.seat,
        points: counted(view.points[seat], "pt"),
        hand: seat === view.seat ? hand : undefined,
      })),
      bottom: view.seat,
      active: view.seat,
      trick: isPlayed ? [...trick, [view.seat, chosen[0]]] : trick,
      centre: kind === "pass" ? `Passing to ${lesson.names[view.receivers[view.seat]]}` : "Your lead",
      lifted: chosen,
      better: shown,
      dim: Object.keys(view.why_not),
      choice: { choose, canChoose: (card) => !view.why_not[card] && !verdict?.correct },
    });
  }

  function onward() {
    if (at + 1 < lesson.steps.length) return html`<button class="button primary" @click=${nextStep}>Next position</button>`;
    return html`${lesson.next
        ? html`<a class="button primary" href=${href(`/learn/${lesson.next.id}`)}>Next lesson: ${lesson.next.title}</a>`
        : html`<a class="button primary" href=${href("/")}>Play a game</a>`}
      <a class="button" href=${href("/learn")}>All lessons</a>`;
  }

  /** @param {Step} step */
  function response({ kind, view }) {
    if (verdict) {
      const word = verdict.correct ? (at + 1 < lesson.steps.length ? "Right" : "Lesson done") : "Not quite";
      return html`<div class="panel stack">
        <p><span class="chip ${verdict.correct ? "good" : "gold"}">${verdict.correct ? icon("check") : nothing}${word}</span> ${withCards(verdict.text)}</p>
        <div class="row">${verdict.correct ? onward() : html`<button class="button" @click=${showAnswer}>Show me</button><span class="muted">or choose again</span>`}</div>
      </div>`;
    }
    if (kind === "play") return nothing;
    const isReady = chosen.length === view.pass_count;
    const pass = () => (isReady ? answer() : toast(`Choose ${counted(view.pass_count, "card")} to pass`));
    return html`<button class="button primary" aria-disabled=${!isReady} @click=${pass}>Pass these cards</button>`;
  }

  function draw() {
    if (signal.aborted) return;
    const step = lesson.steps[at];
    const body = html`<div class="lesson">
      <div class="stack">
        ${at ? nothing : html`<p>${withCards(lesson.intro)}</p>`}
        <p class="lesson-question" tabindex="-1"><span class="chip">${at + 1} of ${lesson.steps.length}</span> ${withCards(step.question)}</p>
      </div>
      ${table(step)}
      <div class="stack">
        <div class="stack lesson-verdict" aria-live="polite">${response(step)}</div>
        ${earlierTricks(step.view, lesson.names)} ${tipNote(lesson.tip)}
      </div>
    </div>`;
    render(page({ title: lesson.title, back: "/learn", wide: true }, body), root);
  }

  draw();
}

/**
 * @param {View} view
 * @param {string[]} names
 */
function earlierTricks({ plays, tricks, passed, seat }, names) {
  if (!tricks.length && !passed.length) return nothing;
  /** @param {number} player */
  const name = (player) => (player === seat ? "You" : names[player]);
  /** @param {{winner: number, points: number}} trick @param {number} i */
  function line({ winner, points }, i) {
    const cards = plays.slice(i * names.length, (i + 1) * names.length);
    return html`<li>${name(cards[0][0])} led ${cardList(cards.map(([, card]) => card))} <span class="muted">${name(winner)} took ${points || "it"}</span></li>`;
  }
  return html`<details class="well" open>
    <summary>The deal so far</summary>
    ${passed.length ? html`<p>You passed ${cardList(passed)}</p>` : nothing}
    <ol>${tricks.map(line)}</ol>
  </details>`;
}
