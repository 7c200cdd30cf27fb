/** The course: a guided first deal, then a lesson on each tip and on the moon. */

import { call } from "../../link/link.js";
import { href } from "../../shell/address.js";
import { html, nothing, render } from "../../shell/html.js";
import { icon } from "../../shell/icons.js";
import { load, useStyles } from "../../shell/loading.js";
import { page } from "../../shell/page.js";
import { cardRow } from "../../table/cards.js";
import { sitDown } from "../../widgets/coach/requests.js";

/** @import {ListedLesson as Heading} from "../../link/wire.js" */

useStyles(new URL("../../styles/pages.css", import.meta.url));

/** @type {import("../../shell/router.js").Screen} */
export default async function learn(root, visit) {
  if (visit.params.lesson) return (await load(import("./lesson.js"))).default(root, visit);
  const { guided, lessons } = await call("course");
  if (visit.signal.aborted) return;
  const start = guided.table ? "Continue the guided deal" : guided.done ? "Play it again" : "Start the guided deal";
  /** @param {Heading} lesson @param {number} i */
  const tile = ({ id, title, summary, done }, i) =>
    html`<li>
      <a href=${href(`/learn/${id}`)}>
        <span class="place ${done ? "done" : ""}">${done ? icon("check") : i + 1}</span>
        <span class="game-words"><strong>${title}</strong><span class="muted">${summary}</span></span>
        ${done ? html`<span class="visually-hidden">Done</span>` : nothing}${icon("forward")}
      </a>
    </li>`;
  const body = html`<section class="first-deal on-felt">
      <div aria-hidden="true">${cardRow(["2C", "AH", "QS"], { fan: true, large: false })}</div>
      <div class="stack">
        <h2>Your first deal ${guided.done ? html`<span class="chip good">${icon("check")}Done</span>` : nothing}</h2>
        <p>Never played? Sit down with three gentle bots, and the coach explains each rule as it comes up.</p>
        <p><button class="button primary" @click=${() => sitDown(() => call("start_guided"))}>${icon("play")}${start}</button></p>
      </div>
    </section>
    <div class="row spread">
      <h2>Lessons</h2>
      <span class="muted">${lessons.filter((lesson) => lesson.done).length} of ${lessons.length} done</span>
    </div>
    <ol class="panel games">${lessons.map(tile)}</ol>
    <p class="row"><a class="button" href=${href("/puzzles")}>${icon("trophy")}Practise with puzzles</a></p>`;
  const actions = html`<a class="button small" href=${href("/how-to-play")}>${icon("book")}The rules</a>`;
  render(page({ title: "Learn", actions }, body), root);
}
