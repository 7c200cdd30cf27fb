/** The rules in force, one tap from the table. */

import { openDialog } from "../../shell/dialog.js";
import { html } from "../../shell/html.js";
import { icon } from "../../shell/icons.js";
import { toastError } from "../../shell/toast.js";
import { t } from "../../shell/words.js";
import { describe, ruleList } from "./descriptions.js";
import { handbook } from "./handbook.js";
import { exportRules, nameOf } from "./saved.js";

/** @param {{state: {rules: import("./descriptions.js").Rules}}} table */
export async function showRules(table) {
  const description = await describe(table.state.rules).catch(toastError);
  if (!description) return;
  const name = nameOf(description);
  // A dialog, not the page: leaving the table would look like dropping out.
  const howToPlay = () => openDialog(t("home-how-to-play"), () => handbook(description), { kind: "wide" });
  openDialog(
    t("play-rules-in-force"),
    () =>
      html`<h3 class="rules-name">${name}</h3>
        ${ruleList(description)}
        <div class="dialog-footer">
          <div class="row spread">
            <button class="button" @click=${howToPlay}>${icon("book")}${t("home-how-to-play")}</button>
            <button class="button quiet small" @click=${() => exportRules(description).catch(toastError)}>
              ${icon("download")}${t("house-export")}
            </button>
          </div>
        </div>`,
  );
}
