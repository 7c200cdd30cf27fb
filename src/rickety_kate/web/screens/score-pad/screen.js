/** A score pad in its keeper's hand. */

import { call } from "../../link/link.js";
import { href } from "../../shell/address.js";
import { confirmDialog } from "../../shell/dialog.js";
import { counted } from "../../shell/format.js";
import { html, nothing, render } from "../../shell/html.js";
import { icon } from "../../shell/icons.js";
import { page } from "../../shell/page.js";
import { navigate } from "../../shell/router.js";
import { toast, toastError } from "../../shell/toast.js";
import { showRules } from "../../widgets/rules/in-force.js";
import { enterDeal } from "./entry.js";
import { padHeading, padSheet } from "./sheet.js";

/** @type {import("../../shell/router.js").Screen} */
export default async function padScreen(root, { params, signal }) {
  let pad = await call("show_pad", { pad: params.id });
  let isOpening = false;

  /** @param {number} number */
  async function enter(number) {
    const { party } = pad;
    pad = (await enterDeal(pad, number)) ?? pad;
    if (party && !pad.party) toast("Saved, but the party can no longer be told, so its ladder stays as it was.");
    draw();
    if (number === pad.sheet.length) root.querySelector(".score-sheet")?.scrollTo(0, 1e6);
  }

  async function refresh() {
    pad = await call("show_pad", { pad: pad.id }).catch(() => pad);
    draw();
  }

  async function again() {
    if (isOpening) return;
    isOpening = true;
    await call("open_next_pad", { pad: pad.id }).then(({ id }) => navigate(`/score-pad/${id}`), toastError);
    isOpening = false;
  }

  async function remove() {
    if (!(await confirmDialog("Delete this score pad?", `Its scores go for good${pad.party ? ", and come off the party’s ladder" : ""}.`, "Delete", "danger"))) return;
    await call("delete_pad", { pad: pad.id }).then(() => navigate("/", { replace: true }), toastError);
  }

  function draw() {
    if (signal.aborted) return;
    const { next, sheet, deals } = pad;
    const unused = deals.length - sheet.length;
    const note = unused
      ? `The game ended sooner after a correction. It keeps the ${counted(unused, "later deal")} in case you change it back.`
      : sheet.length
        ? "Tap a deal to correct it."
        : "Play the first deal, then score it here.";
    const actions = html`<button class="icon-button" aria-label="Rules in force" @click=${() => showRules({ state: pad })}>${icon("rules")}</button>
      <button class="icon-button" aria-label="Delete this pad" @click=${remove}>${icon("trash")}</button>`;
    const body = html`<div class="pad">
      ${padHeading(pad)}${padSheet(pad, enter)}
      <p class="muted">${note} ${pad.party ? html`<a href=${href(`/table/${pad.party}`)}>The party</a> can watch.` : nothing}</p>
      <button class="button primary large" @click=${() => (next ? enter(next.number) : again())}>
        ${icon(next ? "edit" : "retry")}${next ? `Score deal ${next.number}` : "Play again"}
      </button>
    </div>`;
    render(page({ title: "Score pad", actions }, body), root);
  }

  document.addEventListener("visibilitychange", () => document.hidden || refresh(), { signal });
  draw();
  root.querySelector(".score-sheet")?.scrollTo(0, 1e6);
}
