/** Requests to `server/learning/` that are more than one JSON call. */

import { api, ApiError } from "../../link/api.js";
import { navigate } from "../../shell/router.js";
import { toastError } from "../../shell/toast.js";

export const LEARNING = "/api/learning";

/** @param {string} game */
export const gamePath = (game) => `${LEARNING}/games/${encodeURIComponent(game)}`;

let opening = false;

/**
 * Open a table and go to it. A second press while the first is on its way does nothing.
 * @param {string} path
 * @param {unknown} [body]
 */
export async function sitDown(path, body) {
  if (opening) return;
  opening = true;
  await api.post(path, body).then(({ id }) => navigate(`/table/${id}`), toastError);
  opening = false;
}

/** @param {string} path @param {RequestInit} [options] */
async function respond(path, options) {
  const response = await fetch(path, options).catch(() => {
    throw new ApiError("The game's server cannot be reached. Is it still running?", 0);
  });
  if (response.ok) return response;
  const reply = await response.json().catch(() => null);
  throw new ApiError(reply?.detail ?? `The server refused that (${response.status}).`, response.status);
}

/**
 * The coach's review of one seat's deal.
 * @param {{game: string, deal: number, seat?: number}} which
 * @param {AbortSignal} signal
 * @param {(share: number) => void} [onProgress] from 0 to 1
 * @returns {Promise<import("./shapes.js").Review>}
 */
export async function grade({ game, deal, seat }, signal, onProgress) {
  const options = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify({ seat }), signal };
  const response = await respond(`${gamePath(game)}/deals/${deal}/grades`, options);
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let unread = "";
  for (;;) {
    const chunk = await reader?.read().catch(() => null);
    if (!chunk || chunk.done) throw new Error("The coach was cut off before it finished.");
    const events = (unread + chunk.value).split("\n\n");
    unread = events.pop() ?? "";
    for (const event of events) {
      const { review, error, done, total } = JSON.parse(event.slice("data: ".length));
      if (error) throw new Error(error);
      if (review) return review;
      onProgress?.(total && done / total);
    }
  }
}

/**
 * Save a file under the name that the server gives it. A plain link would save a refusal too.
 * @param {string} path
 */
export async function download(path) {
  try {
    const response = await respond(path);
    const name = /filename="(.+)"/.exec(response.headers.get("Content-Disposition") ?? "")?.[1];
    const href = URL.createObjectURL(await response.blob());
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  } catch (error) {
    toastError(error);
  }
}
