/** The notes of the guided first deal, each shown when the learner has time to read it. */

import { call } from "../../link/link.js";
import { html, nothing } from "../../shell/html.js";
import { toastError } from "../../shell/toast.js";
import { prose, t } from "../../shell/words.js";
import { slowStart } from "../../widgets/coach/advice.js";

/** @param {import("../../table/table.js").Table} table */
export function guideAt(table) {
  /** It stays up while the bots play. @type {import("../../link/wire.js").WrittenNote | null} */
  let note = null;
  /** The position last asked about. @type {unknown} */
  let asked;
  let isWaiting = false;
  /** Lets the cards move again, while a note is holding them. @type {(() => void) | null} */
  let release = null;

  /** @param {unknown} at @param {number} [played] */
  async function fetchNote(at, played) {
    [asked, isWaiting] = [at, true];
    const reply = await call("guide_note", { table_id: table.id, played }).catch(toastError);
    if (asked !== at) return false;
    isWaiting = false;
    table.refresh();
    if (!reply?.note) return false;
    note = reply.note;
    table.highlight(reply.note.cards);
    return true;
  }

  function goOn() {
    release?.();
    release = null;
    table.refresh();
  }

  return {
    panel() {
      const { at, phase } = table.shown;
      if (at !== asked && (table.canMove || phase === "over")) fetchNote(at);
      if (isWaiting && table.canMove) return html`<p><span class="spinner"></span> ${t("coach-thinking")} ${slowStart()}</p>`;
      if (!note) return null;
      return html`<div class="coach-note">
        <div class="row spread">
          <h2>${prose(note.title)}</h2>
          ${release ? html`<button class="button small primary" @click=${goOn}>${t("coach-go-on")}</button>` : nothing}
        </div>
        <p>${prose(note.said)}</p>
      </div>`;
    },

    /** The bots would start before the learner had read how a deal begins. @param {{type: string}} event */
    async hear({ type }) {
      if (type === "scores") note = null;
      if (type !== "exchange" || !(await fetchNote("opening", 0))) return;
      await new Promise((resolve) => {
        release = () => resolve(null);
        table.refresh();
        /** @type {HTMLElement | null} */ (document.querySelector(".coach-note button"))?.focus();
      });
    },
  };
}
