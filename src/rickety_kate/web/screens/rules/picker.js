/** Choosing house rules: presets and a family's saved rules first, with the whole form behind "Customise". */

import { confirmDialog, openDialog } from "../../shell/dialog.js";
import { html, nothing } from "../../shell/html.js";
import { icon } from "../../shell/icons.js";
import { withCards } from "../../shell/prose.js";
import { reasonFor, toast, toastError } from "../../shell/toast.js";
import { describe, fetchCatalogue } from "./descriptions.js";
import { draftOf, rulesForm, rulesOf } from "./form.js";
import { exportRules, forgetRules, importRules, nameOf, sameRules, savedName, savedRules, saveRules } from "./saved.js";

/** @import {Catalogue, Description, Rules} from "./descriptions.js" */
/** @typedef {{name: string, rules: Rules}} Choice */

/**
 * @param {{rules: Rules} | null} current null for the default game
 * @returns {Promise<Choice | null>} null if the player changed their mind
 */
export async function pickRules(current) {
  const catalogue = await fetchCatalogue();
  const inForce = await describe(current?.rules).catch(() => catalogue.presets[0]);
  let problem = "";

  /** @param {Choice & {summary: string}} choice */
  function tile({ name, summary, rules }) {
    const isCurrent = name === nameOf(inForce) || sameRules(rules, inForce.rules);
    return html`<button class="tile" aria-current=${isCurrent ? "true" : nothing} @click=${() => dialog.close({ name, rules })}>
      <strong>${name}</strong><span>${withCards(summary)}</span>
    </button>`;
  }

  /** @param {string} name */
  async function forget(name) {
    if (await confirmDialog("Delete these rules?", `“${name}” will be gone from this browser.`, "Delete")) forgetRules(name);
    dialog.update();
  }

  async function customise() {
    const choice = await customiseRules(inForce, catalogue);
    if (choice) dialog.close(choice);
  }

  /** @param {{target: HTMLInputElement}} event */
  async function readFile({ target }) {
    const [file] = target.files ?? [];
    if (!file) return;
    try {
      const read = await importRules(file, catalogue.file_limit);
      const preset = catalogue.presets.find(({ rules }) => sameRules(rules, read.rules));
      if (preset && !read.name) return dialog.close({ name: preset.title, rules: preset.rules });
      const name = read.name ?? [...file.name.replace(/\.\w+$/, "")].slice(0, catalogue.name_limit).join("");
      if (await keep(name, read)) dialog.close({ name, rules: read.rules });
    } catch (error) {
      problem = `“${file.name}” could not be used. ${reasonFor(error)}`;
      dialog.update();
    }
    target.value = "";
  }

  function body() {
    const saved = savedRules();
    const presets = catalogue.presets.map((preset) => ({ ...preset, name: preset.title }));
    const isListed = [...saved, ...presets].some(({ name }) => name === nameOf(inForce));
    return html`<div class="rules-tiles">
        ${isListed ? nothing : tile({ ...inForce, name: inForce.title })}
        ${saved.map(
          (each) =>
            html`<div class="saved-rules">
              ${tile(each)}
              <button class="icon-button" aria-label="Delete ${each.name}" @click=${() => forget(each.name)}>
                ${icon("trash")}
              </button>
            </div>`,
        )}
        ${presets.map(tile)}
      </div>
      <div class="dialog-footer">
        ${problem ? html`<p class="notice bad" role="alert">${problem}</p>` : nothing}
        <div class="row spread">
          <button class="button primary" @click=${customise}>Customise</button>
          <div class="row tight">
            <label class="button quiet small file-button">
              ${icon("upload")}Import<input type="file" aria-label="Import a rules file" @change=${readFile} />
            </label>
            ${exportButton(() => exportRules(inForce))}
          </div>
        </div>
      </div>`;
  }

  const dialog = openDialog("Choose the rules", body);
  return dialog.closed;
}

/** @param {() => Promise<void>} download @param {boolean} [disabled] */
function exportButton(download, disabled = false) {
  return html`<button class="button quiet small" ?disabled=${disabled} @click=${() => download().catch(toastError)}>
    ${icon("download")}Export
  </button>`;
}

/** Save rules, asking before they replace different ones. @param {string} name @param {Description} description */
async function keep(name, description) {
  const clashes = savedRules().some((each) => each.name === name && !sameRules(each.rules, description.rules));
  const question = `You already have different rules called “${name}”.`;
  if (clashes && !(await confirmDialog("Replace your saved rules?", question, "Replace"))) return false;
  saveRules(name, description);
  return true;
}

/**
 * @param {Description} start
 * @param {Catalogue} catalogue
 * @returns {Promise<Choice | null>}
 */
function customiseRules(start, catalogue) {
  /** @type {Rules} */
  let draft = draftOf(start.rules);
  let name = savedName(start) ?? "";
  let summary = start.summary;
  let problem = "";

  /** The server's verdict on the draft, or null if it is refused. */
  async function check() {
    const asked = draft;
    const verdict = await describe(rulesOf(draft)).catch(reasonFor);
    if (asked === draft) {
      problem = typeof verdict === "string" ? verdict : "";
      if (typeof verdict !== "string") summary = verdict.summary;
      dialog.update();
    }
    return typeof verdict === "string" ? null : verdict;
  }

  /** @param {Rules} fields */
  function change(fields) {
    draft = { ...draft, ...fields };
    dialog.update();
    check();
  }

  async function use() {
    const checked = await check();
    if (!checked || (name && !(await keep(name, checked)))) return;
    dialog.close({ name: name || checked.title, rules: checked.rules });
    if (name) toast(`Saved as “${name}”.`);
  }

  /** @param {{target: HTMLInputElement}} event */
  function rename({ target }) {
    name = target.value.trim();
    dialog.update();
  }

  const startingName = name;
  const body = () =>
    html`${rulesForm({ draft, catalogue, change })}
      <label class="field panel">
        <span>Save under a name</span>
        <input maxlength=${catalogue.name_limit} placeholder="Nan’s rules" value=${startingName} @input=${rename} />
      </label>
      <div class="dialog-footer">
        <p class=${problem ? "notice bad" : "muted small-print rules-summary"} role="status">${withCards(problem || summary)}</p>
        <div class="row spread">
          ${exportButton(() => describe(rulesOf(draft)).then((checked) => exportRules(checked, name)), Boolean(problem))}
          <button class="button primary" aria-disabled=${Boolean(problem)} @click=${use}>
            ${name ? "Save and use" : "Use these rules"}
          </button>
        </div>
      </div>`;
  const dialog = openDialog("Customise the rules", body, { kind: "wide" });
  return dialog.closed;
}
