/** Code and styles that load only when a screen needs them. */

import { t } from "./words.js";

/** @type {Map<string, Promise<boolean>>} */
const sheets = new Map();

/** The browser remembers a module that failed, so only loading the page again can help. */
export class NotLoaded extends Error {
  message = t("shell-not-loaded");
}

/**
 * Add a stylesheet to the page, once. A module need not wait for its own, since `load` does: WebKit can run a module
 * too early when one that it imports has a top-level await.
 * @param {URL} url
 */
export async function useStyles({ href }) {
  if (!sheets.has(href)) {
    const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
    const arrived = new Promise((done) => {
      link.onload = () => done(true);
      link.onerror = () => done(false);
    });
    sheets.set(href, arrived);
    document.head.append(link);
  }
  await sheets.get(href);
}

/**
 * A module, once its styles have come too.
 * @template T
 * @param {Promise<T>} importing
 */
export async function load(importing) {
  const module = await importing.catch((cause) => {
    throw new NotLoaded(undefined, { cause });
  });
  if ((await Promise.all(sheets.values())).includes(false)) throw new NotLoaded();
  return module;
}
