/** The notes of the guided first deal, each shown when the learner has time to read it. */

import { api } from "../../link/api.js";
import { html, nothing } from "../../shell/html.js";
import { withCards } from "../../shell/prose.js";
import { toastError } from "../../shell/toast.js";
import { LEARNING } from "./requests.js";

/** @param {import("../play/table.js").Table} table */
export function guideAt(table) {
  /** It stays up while the bots play. @type {{title: string, text: string, cards: string[]} | null} */
  let note = null;
  /** The position last asked about. @type {unknown} */
  let asked;
  /** Lets the cards move again, while a note is holding them. @type {(() => void) | null} */
  let release = null;

  /** @param {unknown} at */
  async function fetchNote(at, query = "") {
    asked = at;
    const reply = await api.get(`${LEARNING}/guided/${table.id}${query}`).catch(toastError);
    if (asked !== at || !reply?.note) return false;
    note = reply.note;
    table.highlight(reply.note.cards);
    table.refresh();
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
      if (!note) return null;
      return html`<div class="coach-note">
        <div class="row spread">
          <h2>${note.title}</h2>
          ${release ? html`<button class="button small primary" @click=${goOn}>Go on</button>` : nothing}
        </div>
        <p>${withCards(note.text)}</p>
      </div>`;
    },

    /** The bots would start before the learner had read how a deal begins. @param {{type: string}} event */
    async hear({ type }) {
      if (type === "scores") note = null;
      if (type !== "exchange" || !(await fetchNote("opening", "?played=0"))) return;
      await new Promise((resolve) => {
        release = () => resolve(null);
        table.refresh();
        /** @type {HTMLElement | null} */ (document.querySelector(".coach-note button"))?.focus();
      });
    },
  };
}
