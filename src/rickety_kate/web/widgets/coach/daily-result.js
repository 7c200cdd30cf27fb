/** A finished daily deal against the expert's score, with its line to share. */

import { call } from "../../link/link.js";
import { copyText } from "../../shell/clipboard.js";
import { html } from "../../shell/html.js";
import { icon } from "../../shell/icons.js";
import { reasonFor, toast } from "../../shell/toast.js";
import { figure, plain, t } from "../../shell/words.js";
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
    content = html`<p><span class="spinner"></span> ${t("daily-expert-playing")} ${slowStart()}</p>`;
    call("daily_result", { day }).then(scores, failure).then((next) => {
      content = next;
      redraw();
    });
  }

  /** @param {unknown} error */
  function failure(error) {
    const again = () => (fetchResult(), redraw());
    return html`<p class="notice bad">${reasonFor(error)} <button class="button small" @click=${again}>${t("daily-ask-again")}</button></p>`;
  }

  fetchResult();
  return () => html`<div class="stack daily-result" role="status">${content}</div>`;
}

/** @param {import("../../link/wire.js").DailyResult} result */
function scores({ score, par, share: said }) {
  const share = plain(said);
  const copy = async () => toast((await copyText(share)) ? t("daily-copied") : t("daily-not-copied"));
  const [before, after] = share.split(said.parts.squares);
  const verdict = score === par ? t("daily-level") : t(score < par ? "daily-won" : "daily-lost", { points: Math.abs(par - score) });
  return html`<dl class="versus">
      <div><dt>${t("shell-you")}</dt><dd class="figure">${figure(score)}</dd></div>
      <div><dt>${t("daily-expert")}</dt><dd class="figure">${figure(par)}</dd></div>
    </dl>
    <p><span class="chip ${score <= par ? "good" : "gold"}">${verdict}</span></p>
    <p class="well share-line">${before}<span>${said.parts.squares}</span>${after}</p>
    <p><button class="button primary" @click=${copy}>${icon("copy")}${t("daily-copy")}</button></p>`;
}
