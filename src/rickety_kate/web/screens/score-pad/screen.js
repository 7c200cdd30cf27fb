/** A score pad in its keeper's hand. */

import { call } from "../../link/link.js";
import { href } from "../../shell/address.js";
import { keepAwake } from "../../shell/awake.js";
import { confirmDialog } from "../../shell/dialog.js";
import { html, nothing, render } from "../../shell/html.js";
import { icon } from "../../shell/icons.js";
import { page } from "../../shell/page.js";
import { navigate } from "../../shell/router.js";
import { toast, toastError } from "../../shell/toast.js";
import { say, t } from "../../shell/words.js";
import { showRules } from "../../widgets/rules/in-force.js";
import { enterDeal } from "./entry.js";
import { Keeper } from "./keeper.js";
import { padHeading, padSheet } from "./sheet.js";

const AN_EVENING = 6 * 3600;

/** @type {import("../../shell/router.js").Screen} */
export default async function padScreen(root, { params, signal }) {
  let pad = await call("show_pad", { pad: params.id });
  let isOpening = false;
  // Looking back at another evening's game is not being at its party.
  const keeper = pad.party && !signal.aborted && (pad.next || Date.now() / 1000 - pad.started < AN_EVENING) ? new Keeper(pad.party, signal, refresh) : null;

  /** @param {import("../../link/wire.js").PadState | null} newer */
  function show(newer) {
    if (signal.aborted) return;
    if (newer && newer.revision >= pad.revision) {
      if (pad.party && !newer.party) toast(t("pad-party-lost"));
      pad = newer;
    }
    draw();
  }

  /** @param {number} number */
  async function enter(number) {
    show(await enterDeal(pad, number));
    if (number === pad.sheet.length) root.querySelector(".score-sheet")?.scrollTo(0, 1e6);
  }

  async function refresh() {
    show(await call("show_pad", { pad: pad.id }).catch(() => null));
  }

  async function again() {
    if (isOpening) return;
    isOpening = true;
    await call("open_next_pad", { pad: pad.id }).then(({ id }) => navigate(`/score-pad/${id}`), toastError);
    isOpening = false;
  }

  async function remove() {
    if (!(await confirmDialog(t("pad-delete-title"), t(pad.party ? "pad-delete-detail-party" : "pad-delete-detail"), t("pad-delete-yes"), "danger"))) return;
    await call("delete_pad", { pad: pad.id }).then(() => navigate("/", { replace: true }), toastError);
  }

  function draw() {
    if (signal.aborted) return;
    const { next, sheet, deals } = pad;
    const unused = deals.length - sheet.length;
    const note = unused
      ? t("pad-unused", { deals: unused })
      : sheet.length
        ? t("pad-tap-to-correct")
        : t("pad-first-deal");
    const actions = html`<button class="icon-button" aria-label=${t("pad-rules")} @click=${() => showRules({ state: pad })}>${icon("rules")}</button>
      <button class="icon-button" aria-label=${t("pad-delete")} @click=${remove}>${icon("trash")}</button>`;
    const news = keeper?.news();
    const body = html`<div class="pad">
      ${news ? html`<section class="panel party-notice">${news}</section>` : nothing}
      ${padHeading(pad)}${padSheet(pad, enter)}
      <p class="muted">${note} ${pad.party ? say("pad-watched", { link: (inside) => html`<a href=${href(`/table/${pad.party}`)}>${inside}</a>` }) : nothing}</p>
      <button class="button primary large" @click=${() => (next ? enter(next.number) : again())}>
        ${icon(next ? "edit" : "retry")}${next ? t("pad-score-deal", { number: next.number }) : t("pad-again")}
      </button>
    </div>`;
    render(page({ title: t("pad-title"), actions }, body), root);
  }

  keepAwake(signal);
  document.addEventListener("visibilitychange", () => document.hidden || refresh(), { signal });
  draw();
  root.querySelector(".score-sheet")?.scrollTo(0, 1e6);
}
