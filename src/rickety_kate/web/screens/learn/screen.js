/** The course: a guided first deal, then a lesson on each tip and on the moon. */

import { call } from "../../link/link.js";
import { href } from "../../shell/address.js";
import { html, nothing, render } from "../../shell/html.js";
import { icon } from "../../shell/icons.js";
import { load, useStyles } from "../../shell/loading.js";
import { page } from "../../shell/page.js";
import { prose, t } from "../../shell/words.js";
import { cardRow } from "../../table/cards.js";
import { sitDown } from "../../widgets/coach/requests.js";

/** @import {ListedLesson as Heading} from "../../link/wire.js" */

useStyles(new URL("../../styles/pages.css", import.meta.url));

/** @type {import("../../shell/router.js").Screen} */
export default async function learn(root, visit) {
  if (visit.params.lesson) return (await load(import("./lesson.js"))).default(root, visit);
  const { guided, lessons } = await call("course");
  if (visit.signal.aborted) return;
  const start = guided.table ? t("learn-continue") : guided.done ? t("learn-again") : t("learn-start");
  /** @param {Heading} lesson @param {number} i */
  const tile = ({ id, title, summary, done }, i) =>
    html`<li>
      <a href=${href(`/learn/${id}`)}>
        <span class="place ${done ? "done" : ""}">${done ? icon("check") : i + 1}</span>
        <span class="game-words"><strong>${prose(title)}</strong><span class="muted">${prose(summary)}</span></span>
        ${done ? html`<span class="visually-hidden">${t("learn-done")}</span>` : nothing}${icon("forward")}
      </a>
    </li>`;
  const body = html`<section class="first-deal on-felt">
      <div aria-hidden="true">${cardRow(["2C", "AH", "QS"], { fan: true, large: false })}</div>
      <div class="stack">
        <h2>${t("learn-first-deal")} ${guided.done ? html`<span class="chip good">${icon("check")}${t("learn-done")}</span>` : nothing}</h2>
        <p>${t("learn-invitation")}</p>
        <p><button class="button primary" @click=${() => sitDown(() => call("start_guided"))}>${icon("play")}${start}</button></p>
      </div>
    </section>
    <div class="row spread">
      <h2>${t("learn-lessons")}</h2>
      <span class="muted">${t("learn-progress", { done: lessons.filter((lesson) => lesson.done).length, lessons: lessons.length })}</span>
    </div>
    <ol class="panel games">${lessons.map(tile)}</ol>
    <p class="row"><a class="button" href=${href("/puzzles")}>${icon("trophy")}${t("learn-practise")}</a></p>`;
  const actions = html`<a class="button small" href=${href("/how-to-play")}>${icon("book")}${t("learn-rules")}</a>`;
  render(page({ title: t("learn-title"), actions }, body), root);
}
