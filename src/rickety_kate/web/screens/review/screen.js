/** A finished deal, card by card with every hand face up, and the coach's grades for one seat. */

import { call } from "../../link/link.js";
import { KINDS } from "../../link/wire.js";
import { href, setAddress } from "../../shell/address.js";
import { html, live, nothing, render } from "../../shell/html.js";
import { icon } from "../../shell/icons.js";
import { useStyles } from "../../shell/loading.js";
import { levelOf, playerName, YOU } from "../../shell/names.js";
import { page } from "../../shell/page.js";
import { navigate } from "../../shell/router.js";
import { reasonFor } from "../../shell/toast.js";
import { within } from "../../shell/within.js";
import { prose, t } from "../../shell/words.js";
import { slowStart } from "../../widgets/coach/advice.js";
import { downloadRecord, grade, sitDown } from "../../widgets/coach/requests.js";
import { retryPoint, stepOf, stepsOf } from "../../widgets/coach/steps.js";
import { shareDeal } from "../../widgets/sharing.js";
import { caption, table, verdict } from "./moment.js";
import { expectedPoints, mistakes, scoreSheet } from "./overview.js";

/** @import {WrittenReview as Review} from "../../link/wire.js" */

useStyles(new URL("./review.css", import.meta.url));

/** @type {import("../../shell/router.js").Screen} */
export default async function review(root, { params, query, signal }) {
  render(page({ title: t("review-title") }, html`<p role="status"><span class="spinner"></span> ${t("review-fetching")}</p>`), root);
  const found = await (params.deal
    ? call("numbered_deal", { game: params.id, number: Number(params.deal) })
    : call("last_deal", { game: params.id }));
  const { game, deal, deals } = found;
  const steps = stepsOf(deal);
  /** @param {string} name @param {number} count @param {number} usual */
  const asked = (name, count, usual) => (/^\d+$/.test(query.get(name) ?? "") && Number(query.get(name)) < count ? Number(query.get(name)) : usual);
  let seat = asked("seat", game.names.length, game.seat);
  let at = asked("step", steps.length, 0);
  /** Until the player chooses a step, the review opens on the one that mattered. */
  let hasChosen = query.has("step");
  let blind = query.has("blind");
  let remembering = 0;
  /** @type {{review?: Review, is_old?: boolean, problem?: string, share: number}} */
  let grades = { share: 0 };
  let grading = within(signal);

  async function gradeSeat(again = false) {
    grading.abort();
    grading = within(signal);
    const mine = (grades = /** @type {typeof grades} */ ({ share: 0 }));
    draw();
    try {
      const graded = await grade({ game: game.id, number: deal.number, seat, again }, grading.signal, (share) => {
        mine.share = share;
        draw();
      });
      Object.assign(mine, graded);
      const { decisions, turning_point } = graded.review;
      if (!hasChosen && turning_point !== null) at = stepOf(steps, decisions[turning_point]);
    } catch (error) {
      mine.problem = reasonFor(error);
    }
    draw();
    // On a phone the coach's words lie below the table.
    const words = root.querySelector(".review-verdict p");
    if (!hasChosen && !scrollY && words && words.getBoundingClientRect().bottom > innerHeight) words.scrollIntoView({ block: "end" });
  }

  /** @param {number | undefined} step */
  function go(step) {
    at = Math.max(0, Math.min(steps.length - 1, step ?? at));
    hasChosen = true;
    remember();
    draw();
  }

  /** From the chart or the mistakes, which a phone may show with the table out of sight. @param {number} step */
  function show(step) {
    go(step);
    const main = root.querySelector(".review-main");
    if (main && main.getBoundingClientRect().top < parseFloat(getComputedStyle(main).scrollMarginTop)) main.scrollIntoView({ block: "start" });
  }

  const address = () => `/review/${game.id}/${deal.number}?seat=${seat}${hasChosen ? `&step=${at}` : ""}${blind ? "&blind" : ""}`;

  /** So that a reload comes back here. Safari refuses more than a few changes of address a second. */
  function remember() {
    if (remembering || signal.aborted) return;
    const written = address();
    setAddress(written, { replace: true });
    remembering = window.setTimeout(() => {
      remembering = 0;
      if (address() !== written) remember();
    }, 350);
  }

  /** The steps worth stopping at: both ends, and the seat's decisions. */
  const stops = () => [0, ...(grades.review?.decisions.map((each) => stepOf(steps, each)) ?? []), steps.length - 1];
  const earlierStop = () => go(stops().filter((step) => step < at).at(-1));
  const laterStop = () => go(stops().find((step) => step > at));

  /** @param {KeyboardEvent} event */
  function pressed(event) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.target instanceof Element && event.target.matches("select, [type=range]")) return;
    if (event.key === "ArrowLeft") event.shiftKey ? earlierStop() : go(at - 1);
    else if (event.key === "ArrowRight") event.shiftKey ? laterStop() : go(at + 1);
    else return;
    event.preventDefault();
  }

  function retry() {
    // Coming back from the practice table then returns to this moment.
    hasChosen = true;
    setAddress(address(), { replace: true });
    sitDown(() => call("retry", { game: game.id, number: deal.number, seat, before: retryPoint(deal, steps[at], seat) }));
  }

  const share = () => shareDeal({ game: game.id, number: deal.number, seat }, steps[at].kind === "play" ? steps[at].played : null, game.names.includes(YOU));

  function summary() {
    const { review, is_old, problem, share } = grades;
    const again = html`<button class="button small" @click=${() => gradeSeat(true)}>${t("review-grade-again")}</button>`;
    if (review) return html`<p class="lead">${prose(review.said)} ${is_old ? again : nothing}</p>`;
    if (problem) return html`<p class="notice bad">${problem} <button class="button small" @click=${() => gradeSeat()}>${t("daily-ask-again")}</button></p>`;
    return html`<label>${t("review-weighing")} <progress value=${share || nothing}></progress></label>${share ? nothing : slowStart()}`;
  }

  /** @param {unknown} words */
  function controls(words) {
    /** @param {string} label @param {Parameters<typeof icon>[0]} picture @param {boolean} stuck @param {() => void} move */
    const button = (label, picture, stuck, move) =>
      html`<button class="icon-button" aria-label=${label} title=${label} aria-disabled=${stuck} @click=${move}>${icon(picture)}</button>`;
    const [isFirst, isLast] = [at === 0, at === steps.length - 1];
    /** @param {{target: HTMLInputElement}} event */
    const slide = ({ target }) => go(target.valueAsNumber);
    return html`<div class="review-controls">
        <p class="review-caption" role="status">${words}</p>
        ${button(t("review-previous-decision"), "first", isFirst, earlierStop)} ${button(t("review-previous-card"), "back", isFirst, () => go(at - 1))}
        <input type="range" aria-label=${t("review-step")} min="0" max=${steps.length - 1} .value=${live(String(at))} @input=${slide} />
        ${button(t("review-next-card"), "forward", isLast, () => go(at + 1))} ${button(t("review-next-decision"), "last", isLast, laterStop)}
      </div>`;
  }

  function viewpoint() {
    /** @param {{target: HTMLSelectElement}} event */
    function choose({ target }) {
      seat = target.selectedIndex;
      remember();
      gradeSeat();
    }
    function turnOver() {
      blind = !blind;
      remember();
      draw();
    }
    /** @param {string} name @param {number} i */
    function option(name, i) {
      const level = game.bots[i];
      return html`<option .selected=${i === seat}>${level ? t("review-bot", { name: playerName(name), level: levelOf(level) }) : playerName(name)}</option>`;
    }
    return html`<section class="panel stack review-viewpoint">
      <label class="field"><span>${t("review-whose")}</span><select @change=${choose}>${game.names.map(option)}</select></label>
      <label class="switch">
        <span>${t("review-blind")}</span>
        <input type="checkbox" role="switch" .checked=${blind} @change=${turnOver} />
      </label>
      <p class="muted">${t("review-fairness")}</p>
    </section>`;
  }

  function headerActions() {
    /** @param {{target: HTMLSelectElement}} event */
    const choose = ({ target }) => navigate(`/review/${game.id}/${deals[target.selectedIndex]}`, { replace: true });
    const options = deals.map((number) => html`<option .selected=${number === deal.number}>${t("shell-deal", { number })}</option>`);
    const save = () => downloadRecord(game.id);
    return html`${deals.length > 1 ? html`<select class="review-deal" aria-label=${t("sheet-deal")} @change=${choose}>${options}</select>` : nothing}
    ${game.kind === "expert" || game.kind === "answer"
      ? nothing
      : html`<button class="icon-button" aria-label=${t("coach-download")} title=${t("coach-download")} @click=${save}>${icon("download")}</button>`}`;
  }

  function draw() {
    if (signal.aborted) return;
    const decision = grades.review?.decisions.find((each) => stepOf(steps, each) === at);
    const moment = { game, deal, step: steps[at], seat, blind, decision };
    const hasEnded = steps[at].kind === "end";
    const body = html`<div class="review">
      <div class="review-summary" aria-live="polite">${summary()}</div>
      ${grades.review ? mistakes(grades.review, steps, at, show) : nothing}
      <div class="review-main">
        <div>${table(moment)}${controls(caption(moment))}</div>
        <section class="panel review-verdict" aria-label=${t("review-verdict")}>
          <div class="stack" aria-live="polite">
            ${decision ? verdict(moment, decision) : html`<p class="muted">${hasEnded ? t("review-ended") : !grades.review ? t("review-not-graded") : t("review-no-choice")}</p>`}
          </div>
          <div class="row">
            <button class="button primary" @click=${retry}>${icon("retry")}${hasEnded ? t("review-retry-deal") : t("review-retry")}</button>
            <button class="button" @click=${share}>${icon("share")}${t("sharing-deal")}</button>
            ${game.in_play && KINDS[game.kind].is_against_bots ? html`<a class="button" href=${href(`/table/${game.id}`)}>${t("review-back-to-game")}</a>` : nothing}
          </div>
        </section>
      </div>
      <div class="review-side">
        ${grades.review ? expectedPoints(grades.review, steps, at, show) : nothing} ${viewpoint()}
        ${deals.length > 1 ? scoreSheet(found) : nothing}
      </div>
    </div>`;
    render(page({ title: game.kind === "expert" ? t("review-expert-title") : t("review-title"), back: wayBack(game), actions: headerActions(), wide: true }, body), root);
  }

  addEventListener("keydown", pressed, { signal });
  gradeSeat();
}

/** @param {import("../../link/wire.js").GameLine} game */
function wayBack({ id, kind, day, place }) {
  // A friend's play has its challenge's id within its own.
  if (kind === "answer") return `/challenge/${id.split("-")[1]}`;
  return day ? `/daily/${day}` : KINDS[kind].is_challenge && place ? `/challenge/${id}` : "/history";
}
