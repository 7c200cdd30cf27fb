/** Requests of the coach that are more than one call. */

import { download, follow } from "../../link/link.js";
import { navigate } from "../../shell/router.js";
import { toastError } from "../../shell/toast.js";
import { plain, t } from "../../shell/words.js";

/** @import {Actions, Graded} from "../../link/wire.js" */

let opening = false;

/**
 * Open a table and go to it. A second press while the first is on its way does nothing.
 * @param {() => Promise<{id: string}>} open
 */
export async function sitDown(open) {
  if (opening) return;
  opening = true;
  await open().then(({ id }) => navigate(`/table/${id}`), toastError);
  opening = false;
}

/**
 * The coach's review of one seat's deal.
 * @param {Actions["grade"]["args"]} which
 * @param {AbortSignal} signal
 * @param {(share: number) => void} [onProgress] from 0 to 1
 * @returns {Promise<Graded>}
 */
export async function grade(which, signal, onProgress) {
  for await (const event of follow("grade", which, signal)) {
    if ("error" in event) throw new Error(plain(event.error));
    if ("review" in event) return event;
    onProgress?.(event.total && event.done / event.total);
  }
  throw new Error(t("coach-cut-off"));
}

/** @param {string} game */
export const downloadRecord = (game) => download("download_record", { game }).catch(toastError);
