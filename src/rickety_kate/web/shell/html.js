/** The template library, and stylesheets that load with the screen that needs them. */

export { html, nothing, render, svg } from "../vendor/lit-html/lit-html.js";
export { classMap } from "../vendor/lit-html/directives/class-map.js";
export { live } from "../vendor/lit-html/directives/live.js";
export { repeat } from "../vendor/lit-html/directives/repeat.js";

/** @typedef {import("../vendor/lit-html/lit-html.js").TemplateResult} Template */

/** @type {Map<string, Promise<unknown>>} */
const sheets = new Map();

/**
 * Add a stylesheet to the page, once, and wait for it.
 * @param {URL} url
 */
export async function useStyles({ href }) {
  if (!sheets.has(href)) {
    const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
    sheets.set(href, new Promise((done) => (link.onload = link.onerror = done)));
    document.head.append(link);
  }
  await sheets.get(href);
}
