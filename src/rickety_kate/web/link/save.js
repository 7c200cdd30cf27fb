/** The one way in which the page hands the player a file. */

import { openDialog } from "../shell/dialog.js";
import { html } from "../shell/html.js";
import { icon } from "../shell/icons.js";
import { say, t } from "../shell/words.js";
import { isAppleHandheld, isInstalled } from "./platform.js";

/** @param {Blob} contents @param {string} name @returns {Promise<boolean>} false if the player thought better of it */
export async function saveFile(contents, name) {
  const file = new File([contents], name, { type: contents.type.split(";")[0] });
  // A download link saves nothing in an app on an iPhone's home screen: WebKit bugs 236943 and 275288.
  if (isAppleHandheld && isInstalled() && navigator.canShare?.({ files: [file] })) return share(file);
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return true;
}

/** The sheet opens only just after a tap. If making the file took longer than that, ask for another. @param {File} file */
async function share(file) {
  /** Whether the file was taken, or null if the sheet would not open. */
  const openSheet = () => navigator.share({ files: [file] }).then(() => true, (error) => (error.name === "AbortError" ? false : null));
  let isTaken = await openSheet();
  if (isTaken !== null) return isTaken;
  const dialog = openDialog(
    t("shell-file-ready"),
    ({ close }) =>
      html`<p>${say("shell-file-how", { name: html`<bdi>${file.name}</bdi>` })}</p>
        <button class="button primary" autofocus @click=${() => close({ opening: openSheet() })}>${icon("share")}${t("shell-file-share")}</button>`,
  );
  const pressed = await dialog.closed;
  isTaken = pressed ? await pressed.opening : false;
  if (isTaken === null) throw new Error(t("shell-file-refused"));
  return isTaken;
}
