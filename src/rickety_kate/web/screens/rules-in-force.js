/** The rules in force, one tap from the table. */

import { openDialog } from "../app/dialog.js";
import { html } from "../app/html.js";
import { icon } from "../app/icons.js";
import { toastError } from "../app/toast.js";
import { handbook } from "./rules/handbook.js";
import { exportRules, nameOf } from "./rules/saved.js";
import { describe, ruleList } from "./rules/words.js";

/** @param {{state: {rules: import("./rules/words.js").Rules}}} table */
export async function showRules(table) {
  const description = await describe(table.state.rules).catch(toastError);
  if (!description) return;
  const name = nameOf(description);
  // A dialog, not the page: leaving the table would look like dropping out.
  const howToPlay = () => openDialog("How to play", () => handbook(description), { kind: "wide" });
  openDialog(
    "Rules in force",
    () =>
      html`<h3 class="rules-name">${name}</h3>
        ${ruleList(description)}
        <div class="dialog-footer">
          <div class="row spread">
            <button class="button" @click=${howToPlay}>${icon("book")}How to play</button>
            <button class="button quiet small" @click=${() => exportRules(description).catch(toastError)}>
              ${icon("download")}Export
            </button>
          </div>
        </div>`,
  );
}
