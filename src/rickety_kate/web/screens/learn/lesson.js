/** One lesson: a few positions, each answered by playing or passing. */

import { call } from "../../link/link.js";
import { href, setAddress } from "../../shell/address.js";
import { html, nothing, render } from "../../shell/html.js";
import { icon } from "../../shell/icons.js";
import { page } from "../../shell/page.js";
import { toast, toastError } from "../../shell/toast.js";
import { plain, prose, t } from "../../shell/words.js";
import { tipNote } from "../../widgets/coach/advice.js";
import { choosing, dealSoFar, seatNames, setTable } from "../../widgets/coach/set-position.js";

/** @import {LessonStep as Step, MarkedStep} from "../../link/wire.js" */

/** @type {import("../../shell/router.js").Screen} */
export default async function lessonScreen(root, { params, query, signal }) {
  const lesson = await call("lesson", { name: params.lesson });
  let at = Math.max(0, lesson.steps.findIndex((_, i) => String(i + 1) === query.get("step")));
  /** @type {string[]} */
  let chosen = [];
  /** @type {MarkedStep | null} */
  let verdict = null;
  /** @type {string[]} */
  let shown = [];

  async function answer() {
    const cards = chosen;
    const reply = await call("answer_step", { name: lesson.id, number: at + 1, cards }).catch(toastError);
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
    const next = choosing(view, chosen, card);
    if (!next) return;
    chosen = next;
    verdict = null;
    draw();
    if (kind === "play") answer();
  }

  /** After the last position comes any that was skipped. */
  function following() {
    const [skipped] = verdict?.steps_left ?? [];
    return at + 1 < lesson.steps.length ? at + 1 : skipped ? skipped - 1 : null;
  }

  function nextStep() {
    [at, chosen, verdict, shown] = [following() ?? at, [], null, []];
    setAddress(`/learn/${lesson.id}?step=${at + 1}`, { replace: true });
    draw();
    scrollTo(0, 0);
    /** @type {HTMLElement | null} */ (root.querySelector(".lesson-question"))?.focus();
  }

  function showAnswer() {
    [shown, chosen, verdict] = [verdict?.answer ?? [], [], null];
    draw();
    /** @type {HTMLElement | null} */ (root.querySelector(".board .better button"))?.focus();
  }

  function onward() {
    const next = following();
    if (next !== null) {
      return html`<button class="button primary" @click=${nextStep}>${next > at ? t("learn-next-position") : t("learn-back-to", { number: next + 1 })}</button>`;
    }
    return html`${lesson.next
        ? html`<a class="button primary" href=${href(`/learn/${lesson.next.id}`)}>${t("learn-next-lesson", { title: lesson.next.title })}</a>`
        : html`<a class="button primary" href=${href("/puzzles")}>${t("learn-to-puzzles")}</a>`}
      <a class="button" href=${href("/learn")}>${t("learn-all-lessons")}</a>`;
  }

  /** @param {Step} step */
  function response({ kind, view }) {
    if (verdict) {
      const word = verdict.correct ? (following() === null ? t("learn-lesson-done") : t("learn-right")) : t("learn-not-quite");
      return html`<div class="panel stack">
        <p><span class="chip ${verdict.correct ? "good" : "gold"}">${verdict.correct ? icon("check") : nothing}${word}</span> ${prose(verdict.said)}</p>
        <div class="row">${verdict.correct ? onward() : html`<button class="button" @click=${showAnswer}>${t("learn-show-me")}</button><span class="muted">${t("learn-choose-again")}</span>`}</div>
      </div>`;
    }
    if (kind === "play") return nothing;
    const isReady = chosen.length === view.pass_count;
    const pass = () => (isReady ? answer() : toast(t("learn-choose-a-pass", { cards: view.pass_count })));
    return html`<button class="button primary" aria-disabled=${!isReady} @click=${pass}>${t("learn-pass")}</button>`;
  }

  function draw() {
    if (signal.aborted) return;
    const step = lesson.steps[at];
    const body = html`<div class="lesson">
      <div class="stack">
        ${at ? nothing : html`<p>${prose(lesson.said)}</p>`}
        <p class="lesson-question" tabindex="-1"><span class="chip">${t("learn-position", { number: at + 1, positions: lesson.steps.length })}</span> ${prose(step.said)}</p>
      </div>
      ${setTable(step.view, seatNames(lesson.names), { chosen, better: shown, isDone: Boolean(verdict?.correct), choose })}
      <div class="stack">
        <div class="stack lesson-verdict" aria-live="polite">${response(step)}</div>
        ${dealSoFar(step.view, seatNames(lesson.names))} ${tipNote(lesson.tip)}
      </div>
    </div>`;
    render(page({ title: plain(lesson.title), back: "/learn", wide: true }, body), root);
  }

  draw();
}
