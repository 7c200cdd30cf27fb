/** Modal dialogs on the native element, which traps focus, closes on Escape and gives focus back. */

import { html, render } from "./html.js";
import { icon } from "./icons.js";
import { t } from "./words.js";

/** @typedef {{update(): void, close(value?: unknown): void, closed: Promise<any>}} Dialog */

/**
 * @param {string} title
 * @param {(dialog: Dialog) => unknown} body drawn again on each `update()`
 * @param {{kind?: "modal" | "drawer" | "wide" | "low", isForm?: boolean}} [options] a stray click outside does not close a form
 * @returns {Dialog} whose `closed` gives the value passed to `close`, or null if it was dismissed
 */
export function openDialog(title, body, { kind = "modal", isForm = false } = {}) {
  // A button that fetches before it opens can be pressed again meanwhile.
  for (const other of document.querySelectorAll("dialog")) if (other.ariaLabel === title) other.close();
  const element = Object.assign(document.createElement("dialog"), { className: `dialog ${kind}` });
  element.ariaLabel = title;
  /** @type {unknown} */
  let result = null;
  /** @type {Dialog} */
  const dialog = {
    update() {
      const content = html`<div class="dialog-header">
          <h2>${title}</h2>
          <button class="icon-button" aria-label=${t("shell-close")} @click=${() => element.close()}>${icon("close")}</button>
        </div>
        <div class="dialog-body stack" tabindex="0" role="group" aria-label=${title}>${body(dialog)}</div>`;
      render(content, element);
    },
    close(value = null) {
      result = value;
      element.close();
    },
    closed: new Promise((resolve) => {
      element.addEventListener("close", () => {
        element.remove();
        resolve(result);
      });
    }),
  };
  // A drag that starts inside and ends on the backdrop must not dismiss it.
  let pressedBackdrop = false;
  element.addEventListener("pointerdown", (event) => (pressedBackdrop = !isForm && event.target === element));
  element.addEventListener("click", (event) => pressedBackdrop && event.target === element && element.close());
  dialog.update();
  document.body.append(element);
  element.showModal();
  return dialog;
}

/**
 * @param {string} title
 * @param {unknown} text
 * @param {string} [yes] the label of the button that agrees
 * @param {"primary" | "danger"} [tone] of that button: what cannot be undone must not look like the way forward
 * @returns {Promise<boolean>}
 */
export async function confirmDialog(title, text, yes = t("shell-ok"), tone = "primary") {
  const dialog = openDialog(
    title,
    ({ close }) =>
      html`<p>${text}</p>
        <div class="row end">
          <button class="button" autofocus @click=${() => close(false)}>${t("shell-cancel")}</button>
          <button class="button ${tone}" @click=${() => close(true)}>${yes}</button>
        </div>`,
  );
  return Boolean(await dialog.closed);
}
