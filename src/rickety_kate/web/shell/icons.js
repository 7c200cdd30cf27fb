import { ICONS } from "../vendor/lucide/icons.js";
import { html } from "./html.js";

/**
 * A decorative line icon in the current text colour. The names are the keys of `ICONS`.
 * @param {keyof typeof ICONS} name
 */
export function icon(name) {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">${ICONS[name]}</svg>`;
}
