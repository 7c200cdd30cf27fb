/** The way on when a part of the game did not load. */

import { call } from "../link/link.js";
import { confirmDialog } from "./dialog.js";
import { load } from "./loading.js";
import { reasonFor, toastError } from "./toast.js";
import { t } from "./words.js";

/** Load the page again, but only if that will work: the browser's own error page has no way back. */
export const reload = () => call("home").then(() => location.reload(), toastError);

/**
 * A module that a button needs, or null once the player has been told why not.
 * @template T
 * @param {Promise<T>} importing
 */
export function loadOrExplain(importing) {
  return load(importing).catch(async (error) => {
    if (await confirmDialog(t("shell-failed"), reasonFor(error), t("shell-try-again"))) await reload();
    return null;
  });
}
