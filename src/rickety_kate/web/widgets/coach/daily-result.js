/** A finished daily deal against the expert's score, with its line to share. */

import { call } from "../../link/link.js";
import { copyText } from "../../shell/clipboard.js";
import { figure } from "../../shell/format.js";
import { html } from "../../shell/html.js";
import { icon } from "../../shell/icons.js";
import { reasonFor, toast } from "../../shell/toast.js";
import { slowStart } from "./advice.js";

/**
 * Fetch the result, which can take a moment since the expert has to play the deal.
 * @param {string} day
 * @param {() => void} redraw
 * @returns {() => unknown} what to draw now
 */
export function dailyResult(day, redraw) {
  /** @type {unknown} */
  let content;

  function fetchResult() {
    content = html`<p><span class="spinner"></span> The expert is playing your cards… ${slowStart}</p>`;
    call("daily_result", { day }).then(scores, failure).then((next) => {
      content = next;
      redraw();
    });
  }

  /** @param {unknown} error */
  function failure(error) {
    const again = () => (fetchResult(), redraw());
    return html`<p class="notice bad">${reasonFor(error)} <button class="button small" @click=${again}>Ask again</button></p>`;
  }

  fetchResult();
  return () => html`<div class="stack daily-result" role="status">${content}</div>`;
}

/** @param {import("../../link/wire.js").DailyResult} result */
function scores({ score, par, share }) {
  const copy = async () => toast((await copyText(share)) ? "Copied, ready to paste" : "Select the line and copy it");
  const squares = share.lastIndexOf(" ") + 1;
  const verdict = score === par ? "Level with the expert" : score < par ? `You beat the expert by ${par - score}` : `The expert wins by ${score - par}`;
  return html`<dl class="versus">
      <div><dt>You</dt><dd class="figure">${figure(score)}</dd></div>
      <div><dt>The expert</dt><dd class="figure">${figure(par)}</dd></div>
    </dl>
    <p><span class="chip ${score <= par ? "good" : "gold"}">${verdict}</span></p>
    <p class="well share-line">${share.slice(0, squares)}<span>${share.slice(squares)}</span></p>
    <p><button class="button primary" @click=${copy}>${icon("copy")}Copy to share</button></p>`;
}
